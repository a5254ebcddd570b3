//! What the caller holds of the driver's, and the rules that it has broken.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, MutexGuard};

use clasp::sys::raw::CL_EVENT_COMMAND_EXECUTION_STATUS;
use clasp_generator::model::Convention;

use super::call::{Answer, Call, at, handles};
use super::commands::Role;
use super::heap;

pub struct Ledger {
    objects: BTreeMap<usize, Object>,
    root_devices: BTreeSet<usize>,
    /// Maps and shared memory, by address.
    regions: BTreeMap<u64, (&'static str, i64)>,
    offences: Vec<String>,
    only_references: bool,
}

struct Object {
    origin: &'static str,
    references: i64,
    /// It is the event of a command that fails as it runs.
    doomed: bool,
    transfer: Option<heap::Loan>,
}

/// The references, maps and allocations, counted by the command that they came from.
pub type Holdings = BTreeMap<&'static str, i64>;

pub fn open() -> MutexGuard<'static, Ledger> {
    static LEDGER: Mutex<Ledger> = Mutex::new(Ledger {
        objects: BTreeMap::new(),
        root_devices: BTreeSet::new(),
        regions: BTreeMap::new(),
        offences: Vec::new(),
        only_references: false,
    });
    LEDGER.lock().unwrap()
}

impl Ledger {
    pub fn holdings(&self) -> Holdings {
        let objects = self.objects.values().map(|object| (object.origin, object.references));
        let mut holdings = Holdings::new();
        for (origin, count) in
            objects.chain(self.regions.values().copied().filter(|_| !self.only_references))
        {
            *holdings.entry(origin).or_default() += count;
        }
        holdings
    }

    /// On a lost device, nobody can undo a map or see a transfer end.
    pub fn count_only_references(&mut self) {
        self.only_references = true;
    }

    pub fn take_offences(&mut self) -> Vec<String> {
        if heap::take_early_frees() > 0 {
            self.offences.push("host memory was freed before its transfer was seen to end".into());
        }
        std::mem::take(&mut self.offences)
    }

    pub(super) fn doom(&mut self, event: usize) {
        self.objects.get_mut(&event).expect("a new event").doomed = true;
    }

    pub(super) fn is_doomed(&self, event: usize) -> bool {
        self.objects.get(&event).is_some_and(|event| event.doomed)
    }

    /// Tells whether the real library can take the call. What a call gives up is noted here,
    /// because another thread can get the same address before it returns.
    pub(super) fn admit(&mut self, call: &Call<'_>) -> bool {
        let (name, before) = (call.name(), self.offences.len());
        for object in call.objects() {
            if !self.objects.contains_key(&object) && !self.root_devices.contains(&object) {
                self.offences.push(format!("{name} got an object that the caller does not hold"));
            }
        }
        for (index, pair) in call.command.parameters.windows(2).enumerate() {
            let is_list = pair[0].name.starts_with("num_")
                && !matches!(pair[1].role, Role::Value | Role::Object);
            if is_list && (call.arguments[index] == 0) != (call.arguments[index + 1] == 0) {
                let list = &pair[1].name;
                self.offences.push(format!("{name} got a `{list}` that is not null just if empty"));
            }
        }
        if self.offences.len() > before {
            return false;
        }
        if call.command.counts < 0 {
            self.count(call.arguments[0] as usize, -1);
        }
        match given_up(call) {
            Some(address) if !self.regions.contains_key(&address) => {
                self.offences.push(format!("{name} got an address that the caller does not hold"));
                return false;
            }
            Some(address) => self.count_region(address, name, -1),
            None => {}
        }
        true
    }

    pub(super) fn record(&mut self, call: &Call<'_>, answer: Answer) {
        let (command, name) = (call.command, call.name());
        match command.result.role {
            Role::Object if answer != 0 => self.add(answer as usize, name),
            Role::OtherPointer if answer != 0 && !name.contains("FunctionAddress") => {
                self.count_region(answer, name, 1);
            }
            _ => {}
        }
        if (answer == 0) != (command.convention != Convention::ErrcodeRet) {
            return given_up(call).map_or((), |address| self.count_region(address, name, 1));
        }
        if command.counts > 0 {
            self.count(call.arguments[0] as usize, 1);
        }
        for (index, parameter) in command.parameters.iter().enumerate() {
            let list = call.arguments[index];
            if parameter.role != Role::NewObjects || list == 0 {
                continue;
            }
            let len = if parameter.name == "event" { 1 } else { call.arguments[index - 1] };
            match name {
                "clGetDeviceIDs" => self.root_devices.extend(handles(list, len)),
                _ => handles(list, len).for_each(|object| self.add(object, name)),
            }
        }
        if !self.only_references {
            self.follow_transfers(call);
        }
    }

    fn follow_transfers(&mut self, call: &Call<'_>) {
        let ended = |status: *mut i32| unsafe { status.read() } <= 0;
        if call.is_background_transfer() {
            let Some(event) = call.pointer::<usize>("event") else {
                return self.offences.push(format!("{} has no event to wait for", call.name()));
            };
            let loan = heap::Loan::of(at(call.argument("ptr").expect("the host's memory")));
            self.objects.get_mut(&unsafe { event.read() }).expect("a new event").transfer = loan;
        } else if call.name() == "clWaitForEvents"
            || call.key() == Some(CL_EVENT_COMMAND_EXECUTION_STATUS)
                && call.pointer("param_value").is_some_and(ended)
        {
            for event in call.objects() {
                let loan = self.objects.get_mut(&event).and_then(|event| event.transfer.take());
                loan.into_iter().for_each(heap::Loan::end);
            }
        }
    }

    fn add(&mut self, object: usize, origin: &'static str) {
        self.objects
            .insert(object, Object { origin, references: 1, doomed: false, transfer: None });
    }

    fn count(&mut self, handle: usize, change: i64) {
        let Some(object) = self.objects.get_mut(&handle) else { return };
        object.references += change;
        if object.references == 0 {
            let object = self.objects.remove(&handle).expect("it was just there");
            if let Some(loan) = object.transfer {
                loan.end();
                self.offences.push(format!("nobody saw a {} end", object.origin));
            }
        }
    }

    fn count_region(&mut self, address: u64, origin: &'static str, change: i64) {
        let (_, count) = self.regions.entry(address).or_insert((origin, 0));
        *count += change;
        if *count == 0 {
            self.regions.remove(&address);
        }
    }
}

fn given_up(call: &Call<'_>) -> Option<u64> {
    match call.name() {
        "clEnqueueUnmapMemObject" => call.argument("mapped_ptr"),
        "clSVMFree" => call.argument("svm_pointer"),
        _ => None,
    }
}
