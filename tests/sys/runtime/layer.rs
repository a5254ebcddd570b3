//! A layer, with this test as its loader and as the driver behind it.

use std::cell::{Cell, RefCell};
use std::ffi::c_void;
use std::ptr::{null, null_mut, without_provenance_mut};
use std::sync::LazyLock;

use clasp_harness::{Outcome, Trial, tests};
use clasp_sys::ErrorCode;
use clasp_sys::layer::{Call, Layer};
use clasp_sys::raw::{self, cl_command_queue, cl_context, cl_icd_dispatch, cl_mem};

pub fn trials() -> Vec<Trial> {
    tests![
        a_layer_forwards_once_unless_it_fails_the_call,
        no_panic_leaves_a_layer,
        a_layer_reads_no_more_of_a_table_than_it_is_given,
        property_lists_print_by_name_and_within_their_bounds,
    ]
}

thread_local! {
    static AROUND: Cell<fn(Call<'_>)> = const { Cell::new(|_| ()) };
    static CREATED: Cell<u32> = const { Cell::new(0) };
    static PRINTED: RefCell<String> = const { RefCell::new(String::new()) };
}

struct Scripted;

impl Layer for Scripted {
    fn around(&self, call: Call<'_>) {
        AROUND.get()(call);
    }

    unsafe fn clFinish(&self, _: &cl_icd_dispatch, _: cl_command_queue) -> i32 {
        panic_quietly()
    }
}

clasp_sys::export_layer!(c"scripted", Scripted);

fn panic_quietly() -> ! {
    std::panic::resume_unwind(Box::new(()))
}

unsafe extern "system" fn create_buffer(
    _: cl_context,
    _: u64,
    size: usize,
    _: *mut c_void,
    code: *mut i32,
) -> cl_mem {
    CREATED.set(CREATED.get() + 1);
    // SAFETY: a layer always asks for the code.
    unsafe { *code = 0 };
    without_provenance_mut(size)
}

extern "system" fn flush(_: cl_command_queue) -> i32 {
    0
}

/// The layer's table, on top of one that is said to end before `clFlush`.
static TABLE: LazyLock<&cl_icd_dispatch> = LazyLock::new(|| {
    let next = cl_icd_dispatch {
        clCreateBuffer: Some(create_buffer),
        clFlush: Some(flush),
        ..cl_icd_dispatch::EMPTY
    };
    let given = (std::mem::offset_of!(cl_icd_dispatch, clFlush) / size_of::<usize>()) as u32;
    let (mut count, mut table) = (0, null());
    // SAFETY: the table is longer than it is said to be, and the layer's is static.
    unsafe {
        assert_eq!((clInitLayer(given, &next, &mut count, &mut table), count), (0, given));
        assert_eq!(clInitLayer(given, &next, &mut count, &mut table), raw::CL_INVALID_OPERATION);
        &*table
    }
});

/// The handle and code that the program gets, and how often the driver was called.
fn create_through(around: fn(Call<'_>)) -> (usize, i32, u32) {
    AROUND.set(around);
    let mut code = 1;
    // SAFETY: the driver looks at the size alone.
    let buffer = unsafe { TABLE.clCreateBuffer.unwrap()(null_mut(), 0, 64, null_mut(), &mut code) };
    AROUND.set(|_| ());
    (buffer.addr(), code, CREATED.take())
}

fn a_layer_forwards_once_unless_it_fails_the_call() -> Outcome {
    assert_eq!(create_through(|_| ()), (64, 0, 1));
    assert_eq!(create_through(|call| drop(call.forward())), (64, 0, 1));
    let refused = create_through(|call| call.fail(ErrorCode::OUT_OF_RESOURCES));
    assert_eq!(refused, (0, raw::CL_OUT_OF_RESOURCES, 0));
    Ok(())
}

fn no_panic_leaves_a_layer() -> Outcome {
    assert_eq!(create_through(|_| panic_quietly()), (0, raw::CL_OUT_OF_HOST_MEMORY, 0));
    let afterwards = create_through(|call| {
        call.forward();
        panic_quietly()
    });
    assert_eq!(afterwards, (64, 0, 1));
    // SAFETY: the layer does not look at the queue.
    assert_eq!(unsafe { TABLE.clFinish.unwrap()(null_mut()) }, raw::CL_OUT_OF_HOST_MEMORY);
    Ok(())
}

fn a_layer_reads_no_more_of_a_table_than_it_is_given() -> Outcome {
    // SAFETY: nothing looks at the queue.
    assert_eq!(unsafe { TABLE.clFlush.unwrap()(null_mut()) }, raw::CL_INVALID_OPERATION);
    Ok(())
}

fn property_lists_print_by_name_and_within_their_bounds() -> Outcome {
    AROUND.set(|call| PRINTED.set(call.arguments()[1].1.to_string()));
    let (counts, equally) = (raw::CL_DEVICE_PARTITION_BY_COUNTS, raw::CL_DEVICE_PARTITION_EQUALLY);
    for (list, printed) in [
        (&[0][..], "[]"),
        (&[counts, 3, 1, 0, 0], "[CL_DEVICE_PARTITION_BY_COUNTS: 3 1]"),
        (&[equally, 0, 0x7777, 0], "[CL_DEVICE_PARTITION_EQUALLY: 0, 0x7777: ...]"),
    ] {
        // SAFETY: the list is terminated, and no driver is behind this command.
        unsafe {
            TABLE.clCreateSubDevices.unwrap()(null_mut(), list.as_ptr(), 0, null_mut(), null_mut())
        };
        assert_eq!(PRINTED.take(), printed);
    }
    AROUND.set(|_| ());
    Ok(())
}
