//! The Vulkan side: a buffer and two semaphores that can be exported.

use std::os::fd::{FromRawFd, OwnedFd};

use anyhow::{Context, Result};
use ash::{khr, vk};

const MEMORY_FD: vk::ExternalMemoryHandleTypeFlags = vk::ExternalMemoryHandleTypeFlags::OPAQUE_FD;
const SEMAPHORE_FD: vk::ExternalSemaphoreHandleTypeFlags =
    vk::ExternalSemaphoreHandleTypeFlags::OPAQUE_FD;
/// Every family can fill and copy, and the first is the general one.
const FAMILY: u32 = 0;

/// Its objects last until the process ends.
pub struct Gpu {
    instance: ash::Instance,
    device: ash::Device,
    queue: vk::Queue,
    pool: vk::CommandPool,
    len: usize,
    shared: (vk::Buffer, vk::DeviceMemory),
    /// Where Vulkan puts what it has read, so that the host can check it.
    visible: (vk::Buffer, vk::DeviceMemory),
    pub filled: vk::Semaphore,
    pub computed: vk::Semaphore,
}

impl Gpu {
    /// Opens the physical device with this UUID, with room for `len` words.
    pub fn new(uuid: [u8; 16], len: usize) -> Result<Self> {
        // SAFETY: each call follows the Vulkan specification, and the loader is never unloaded.
        unsafe {
            let entry = Box::leak(Box::new(ash::Entry::load()?));
            let application = vk::ApplicationInfo::default().api_version(vk::API_VERSION_1_1);
            let about = vk::InstanceCreateInfo::default().application_info(&application);
            let instance = entry.create_instance(&about, None)?;
            let is_ours = |&physical: &vk::PhysicalDevice| {
                let mut id = vk::PhysicalDeviceIDProperties::default();
                let mut all = vk::PhysicalDeviceProperties2::default().push_next(&mut id);
                instance.get_physical_device_properties2(physical, &mut all);
                id.device_uuid == uuid
            };
            let physical = instance.enumerate_physical_devices()?.into_iter().find(is_ours);
            let physical = physical.context("Vulkan does not have the OpenCL device")?;

            let queues = [vk::DeviceQueueCreateInfo::default()
                .queue_family_index(FAMILY)
                .queue_priorities(&[1.0])];
            let extensions =
                [khr::external_memory_fd::NAME.as_ptr(), khr::external_semaphore_fd::NAME.as_ptr()];
            let about = vk::DeviceCreateInfo::default()
                .queue_create_infos(&queues)
                .enabled_extension_names(&extensions);
            let device = instance.create_device(physical, &about, None)?;

            let kinds = instance.get_physical_device_memory_properties(physical);
            let about = vk::CommandPoolCreateInfo::default().queue_family_index(FAMILY);
            Ok(Self {
                queue: device.get_device_queue(FAMILY, 0),
                pool: device.create_command_pool(&about, None)?,
                len,
                shared: buffer(&device, &kinds, len, true)?,
                visible: buffer(&device, &kinds, len, false)?,
                filled: semaphore(&device)?,
                computed: semaphore(&device)?,
                instance,
                device,
            })
        }
    }

    pub fn export_memory(&self) -> Result<OwnedFd> {
        let about = vk::MemoryGetFdInfoKHR::default().memory(self.shared.1).handle_type(MEMORY_FD);
        let table = khr::external_memory_fd::Device::new(&self.instance, &self.device);
        // SAFETY: the memory was made to be exported, and the new descriptor is the caller's.
        Ok(unsafe { OwnedFd::from_raw_fd(table.get_memory_fd(&about)?) })
    }

    pub fn export(&self, semaphore: vk::Semaphore) -> Result<OwnedFd> {
        let about =
            vk::SemaphoreGetFdInfoKHR::default().semaphore(semaphore).handle_type(SEMAPHORE_FD);
        let table = khr::external_semaphore_fd::Device::new(&self.instance, &self.device);
        // SAFETY: as for the memory.
        Ok(unsafe { OwnedFd::from_raw_fd(table.get_semaphore_fd(&about)?) })
    }

    /// Fills the buffer, hands it to OpenCL and signals `filled`. It does not wait.
    pub fn fill_and_signal(&self, value: u32) -> Result<()> {
        // SAFETY: the buffer is Vulkan's, and idle.
        unsafe {
            let commands = self.begin()?;
            self.device.cmd_fill_buffer(commands, self.shared.0, 0, vk::WHOLE_SIZE, value);
            self.barrier(commands, self.shared.0, [FAMILY, vk::QUEUE_FAMILY_EXTERNAL]);
            self.submit(commands, vk::SubmitInfo::default().signal_semaphores(&[self.filled]))
        }
    }

    /// Waits for `computed` on the device, takes the buffer back, and reads it there.
    pub fn wait_and_read(&self) -> Result<Vec<u32>> {
        let (device, (visible, memory)) = (&self.device, self.visible);
        // SAFETY: OpenCL has enqueued the signal, and the host reads once the queue is idle.
        unsafe {
            let commands = self.begin()?;
            self.barrier(commands, self.shared.0, [vk::QUEUE_FAMILY_EXTERNAL, FAMILY]);
            let all = vk::BufferCopy::default().size(4 * self.len as u64);
            device.cmd_copy_buffer(commands, self.shared.0, visible, &[all]);
            self.barrier(commands, visible, [FAMILY; 2]);
            let (waits, stages) = ([self.computed], [vk::PipelineStageFlags::TRANSFER]);
            let order =
                vk::SubmitInfo::default().wait_semaphores(&waits).wait_dst_stage_mask(&stages);
            self.submit(commands, order)?;
            device.queue_wait_idle(self.queue)?;
            let start = device.map_memory(memory, 0, vk::WHOLE_SIZE, Default::default())?;
            let seen = std::slice::from_raw_parts(start.cast(), self.len).to_vec();
            device.unmap_memory(memory);
            Ok(seen)
        }
    }

    unsafe fn begin(&self) -> Result<vk::CommandBuffer> {
        let about = vk::CommandBufferAllocateInfo::default()
            .command_pool(self.pool)
            .command_buffer_count(1);
        // SAFETY: only this thread uses the pool.
        unsafe {
            let commands = self.device.allocate_command_buffers(&about)?[0];
            self.device.begin_command_buffer(commands, &Default::default())?;
            Ok(commands)
        }
    }

    /// Shows a transfer's writes to what follows, and passes the buffer between two families.
    unsafe fn barrier(
        &self,
        commands: vk::CommandBuffer,
        buffer: vk::Buffer,
        [from, to]: [u32; 2],
    ) {
        use vk::{AccessFlags as Access, PipelineStageFlags as Stage};
        let barrier = vk::BufferMemoryBarrier::default()
            .src_access_mask(Access::TRANSFER_WRITE)
            .dst_access_mask(Access::TRANSFER_READ | Access::HOST_READ)
            .src_queue_family_index(from)
            .dst_queue_family_index(to)
            .buffer(buffer)
            .size(vk::WHOLE_SIZE);
        let (before, after, flags) =
            (Stage::TRANSFER, Stage::TRANSFER | Stage::HOST, Default::default());
        // SAFETY: `commands` is recording.
        unsafe {
            self.device.cmd_pipeline_barrier(commands, before, after, flags, &[], &[barrier], &[])
        }
    }

    unsafe fn submit(&self, commands: vk::CommandBuffer, order: vk::SubmitInfo<'_>) -> Result<()> {
        // SAFETY: `commands` is recording, and only this thread uses the queue.
        unsafe {
            self.device.end_command_buffer(commands)?;
            let list = [commands];
            Ok(self.device.queue_submit(
                self.queue,
                &[order.command_buffers(&list)],
                vk::Fence::null(),
            )?)
        }
    }
}

/// A buffer of `len` words: on the device and to be exported, or else where the host sees it.
unsafe fn buffer(
    device: &ash::Device,
    kinds: &vk::PhysicalDeviceMemoryProperties,
    len: usize,
    is_exported: bool,
) -> Result<(vk::Buffer, vk::DeviceMemory)> {
    use vk::{BufferUsageFlags as Usage, MemoryPropertyFlags as Property};
    let (handles, needed) = match is_exported {
        true => (MEMORY_FD, Property::DEVICE_LOCAL),
        false => (Default::default(), Property::HOST_VISIBLE | Property::HOST_COHERENT),
    };
    let mut external = vk::ExternalMemoryBufferCreateInfo::default().handle_types(handles);
    let about = vk::BufferCreateInfo::default()
        .size(4 * len as u64)
        .usage(Usage::TRANSFER_SRC | Usage::TRANSFER_DST | Usage::STORAGE_BUFFER)
        .push_next(&mut external);
    // SAFETY: the memory meets the buffer's requirements.
    unsafe {
        let buffer = device.create_buffer(&about, None)?;
        let wanted = device.get_buffer_memory_requirements(buffer);
        let kind = (0..kinds.memory_type_count).find(|&index| {
            wanted.memory_type_bits >> index & 1 == 1
                && kinds.memory_types[index as usize].property_flags.contains(needed)
        });
        let mut export = vk::ExportMemoryAllocateInfo::default().handle_types(handles);
        let about = vk::MemoryAllocateInfo::default()
            .allocation_size(wanted.size)
            .memory_type_index(kind.context("no kind of memory suits the buffer")?)
            .push_next(&mut export);
        let memory = device.allocate_memory(&about, None)?;
        device.bind_buffer_memory(buffer, memory, 0)?;
        Ok((buffer, memory))
    }
}

unsafe fn semaphore(device: &ash::Device) -> Result<vk::Semaphore> {
    let mut export = vk::ExportSemaphoreCreateInfo::default().handle_types(SEMAPHORE_FD);
    // SAFETY: the device has the extension.
    Ok(unsafe {
        device.create_semaphore(&vk::SemaphoreCreateInfo::default().push_next(&mut export), None)
    }?)
}
