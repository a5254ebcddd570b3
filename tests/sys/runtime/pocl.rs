//! The bindings on a real driver.

use std::ptr::{null, null_mut};

use clasp_harness::{Outcome, Stop, Trial, tests};
use clasp_sys::raw::*;
use clasp_sys::{Api, Counted, DeviceType, Error, ErrorCode, Version, ext, info, property};

pub fn trials() -> Vec<Trial> {
    tests![
        a_kernel_runs_through_the_raw_functions,
        wrappers_and_typed_queries_agree,
        an_old_command_buffer_extension_is_usable_in_part,
        the_loader_answers_its_own_extension,
    ]
}

fn pocl() -> Outcome<(&'static Api, cl_platform_id, cl_device_id)> {
    let missing = || Stop::Missing("PoCL".into());
    let api = Api::load().map_err(|_| missing())?;
    let (mut platforms, mut device) = ([null_mut(); 16], null_mut());
    // SAFETY: each list has the room that is passed with it, and handles come from the driver.
    unsafe {
        api.get_platform_ids(16, platforms.as_mut_ptr(), null_mut()).map_err(|_| missing())?;
        for platform in platforms.into_iter().filter(|platform| !platform.is_null()) {
            if info::get(api, platform, info::platform::Name)? == "Portable Computing Language" {
                api.get_device_ids(platform, DeviceType::ALL, 1, &mut device, null_mut())?;
                return Ok((api.for_platform(platform)?, platform, device));
            }
        }
    }
    Err(missing())
}

fn a_kernel_runs_through_the_raw_functions() -> Outcome {
    let (api, _, device) = pocl()?;
    let mut code = CL_SUCCESS;
    macro_rules! call {
        ($name:ident($($argument:expr),*)) => {
            assert_eq!(api.functions().$name.unwrap()($($argument),*), CL_SUCCESS)
        };
    }
    macro_rules! create {
        ($name:ident($($argument:expr),*)) => {{
            let created = api.functions().$name.unwrap()($($argument,)* &mut code);
            assert_eq!(code, CL_SUCCESS);
            created
        }};
    }
    let source = c"kernel void scale(global int4* v, int by) { v[get_global_id(0)] *= by; }";
    let mut data: Vec<cl_int4> = (0..100).map(|n| [n, -n, 1, n * n].into()).collect();
    let (size, host, by) = (size_of_val(&data[..]), data.as_mut_ptr().cast(), 3);
    // SAFETY: the kernel touches one element for each work-item, and the read blocks.
    unsafe {
        let context = create!(clCreateContext(null(), 1, &device, None, null_mut()));
        let queue = create!(clCreateCommandQueue(context, device, 0));
        let program = create!(clCreateProgramWithSource(context, 1, &mut source.as_ptr(), null()));
        call!(clBuildProgram(program, 0, null(), null(), None, null_mut()));
        let kernel = create!(clCreateKernel(program, c"scale".as_ptr()));
        let buffer =
            create!(clCreateBuffer(context, CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR, size, host));
        call!(clSetKernelArg(kernel, 0, size_of::<cl_mem>(), (&raw const buffer).cast()));
        call!(clSetKernelArg(kernel, 1, size_of::<cl_int>(), (&raw const by).cast()));
        call!(clEnqueueNDRangeKernel(
            queue,
            kernel,
            1,
            null(),
            &100,
            null(),
            0,
            null(),
            null_mut()
        ));
        call!(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, size, host, 0, null(), null_mut()));
        call!(clReleaseMemObject(buffer));
        call!(clReleaseKernel(kernel));
        call!(clReleaseProgram(program));
        call!(clReleaseCommandQueue(queue));
        call!(clReleaseContext(context));
    }
    assert_eq!(
        data,
        (0..100).map(|n| [n * by, -n * by, by, n * n * by].into()).collect::<Vec<cl_int4>>()
    );
    Ok(())
}

fn wrappers_and_typed_queries_agree() -> Outcome {
    let (api, platform, device) = pocl()?;
    let properties = property::context::List::new().with(property::context::Platform, platform);
    // SAFETY: the context is live until its last release.
    unsafe {
        let context = api.create_context(properties.as_ptr(), 1, &device, None, null_mut())?;
        assert_eq!(info::get(api, context, info::context::Properties)?, properties.as_slice());
        assert_eq!(info::get(api, context, info::context::Devices)?, [device]);
        context.retain(api)?;
        assert_eq!(info::get(api, context, info::context::ReferenceCount)?, 2);
        context.release(api)?;
        let empty = api.create_buffer(context, Default::default(), 0, null_mut());
        assert_eq!(
            empty,
            Err(Error::Status { command: "clCreateBuffer", code: ErrorCode::INVALID_BUFFER_SIZE })
        );
        context.release(api)?;
    }
    Ok(())
}

fn an_old_command_buffer_extension_is_usable_in_part() -> Outcome {
    let (api, platform, _) = pocl()?;
    // SAFETY: the platform is the driver's.
    unsafe {
        if !info::get(api, platform, info::platform::Version)?.contains("PoCL 3.1") {
            return Err(Stop::Inapplicable("this is not PoCL 3.1".into()));
        }
        let revision = api.extension_revision(platform, ext::KHR_COMMAND_BUFFER)?;
        assert_eq!(revision, Some(Version::new(0, 9, 0)));
        let table: ext::KhrCommandBuffer = api.extension(platform)?;
        assert!(
            table.clCommandNDRangeKernelKHR.is_some() && table.clCommandCopyBufferKHR.is_none()
        );
        let unchecked: ext::KhrCommandBuffer = api.extension_unchecked(platform)?;
        assert!(unchecked.clCommandCopyBufferKHR.is_some());
        assert!(
            api.extension::<ext::PoclContentSize>(platform)?.clSetContentSizeBufferPoCL.is_some()
        );
        assert!(matches!(
            api.extension::<ext::KhrSemaphore>(platform),
            Err(Error::MissingExtension { .. })
        ));
    }
    Ok(())
}

fn the_loader_answers_its_own_extension() -> Outcome {
    let (api, platform, _) = pocl()?;
    // SAFETY: the platform is the driver's, and the query has no target.
    unsafe {
        let table = api.extension::<ext::LoaderInfo>(platform)?;
        if table.clGetICDLoaderInfoOCLICD.is_none() {
            return Err(Stop::Inapplicable("the loader lacks cl_loader_info".into()));
        }
        assert!(info::get(&table, (), info::icd_loader_oclicd::OclVersion)?.starts_with("OpenCL "));
    }
    Ok(())
}
