//! The table of other layouts, from which the tuning of a kind of device is chosen.

use anyhow::Result;
use clasp::{Queue, info};
use clasp_algorithms::Algorithms;
use clasp_algorithms::tuning::{Geometry, Tuning};

use crate::Options;
use crate::work::{OPERATIONS, Work, typical};

fn geometry_of<'a>(tuning: &'a mut Tuning, operation: &str) -> &'a mut Geometry {
    match operation {
        "elementwise" => &mut tuning.map,
        "sum" => &mut tuning.reduce,
        "scan" => &mut tuning.scan,
        "select" => &mut tuning.select,
        "sort" => &mut tuning.sort,
        "sort_pairs" => &mut tuning.sort_pairs,
        _ => &mut tuning.random,
    }
}

/// Neighbours of `own` that each need another program.
fn shapes(own: Geometry, operation: &str, warps: bool) -> Vec<Geometry> {
    let Geometry { group, items, .. } = own;
    let mut sizes = vec![(group, items), (group, items / 2), (group, items * 2)];
    if operation.starts_with("sort") {
        sizes.extend([(group, items * 3 / 4), (group, items * 3 / 2)]);
    }
    if group >= 64 {
        sizes.extend([(group / 2, items), (group * 2, items), (group * 4, items.div_ceil(2))]);
    }
    sizes.retain(|&(_, items)| items > 0 && (operation != "select" || items <= 32));
    let mut shapes: Vec<_> =
        sizes.into_iter().map(|(group, items)| Geometry { group, items, ..own }).collect();
    if warps && operation.starts_with("sort") {
        shapes.extend([64, 80, 128].map(|registers| Geometry { registers, ..own }));
    }
    shapes
}

pub fn print(queue: &Queue, options: &Options) -> Result<()> {
    let (own, mut algorithms) = (Tuning::of(queue.device())?, Algorithms::new(queue)?);
    let units = queue.device().info(info::device::MaxComputeUnits)? as usize;
    let works = options.lengths().map(|len| Work::new(&algorithms, len));
    let mut works = works.collect::<Result<Vec<_>, _>>()?;
    println!("\nEach cell has the ms for each of {:?} elements.", options.lengths);
    for name in OPERATIONS.into_iter().filter(|name| options.wants(name)) {
        let geometry = *geometry_of(&mut { own }, name);
        let each_unit: &[usize] = if !matches!(name, "elementwise" | "random") {
            &[0, 1, 2, 4, 8, 24, 128]
        } else {
            &[1]
        };
        println!(
            "\n{name}, with {each_unit:?} chunks for each compute unit; 0 is one chunk in all"
        );
        let shapes = shapes(geometry, name, own.warps).into_iter().map(|shape| (shape, own.warps));
        for (shape, warps) in shapes.chain(own.warps.then_some((geometry, false))) {
            let Geometry { group, items, registers, .. } = shape;
            print!("| {group} x {items}, {registers} registers, warps {warps} |");
            let mut tuning = Tuning { warps, ..own };
            'row: for &each in each_unit {
                let chunks = (units * each).max(1);
                *geometry_of(&mut tuning, name) = Geometry { chunks, alone: 0, ..shape };
                // SAFETY: the shapes keep the rules of a tuning.
                unsafe { algorithms.set_tuning(tuning) };
                for (work, len) in works.iter_mut().zip(options.lengths()) {
                    if each > 0 || len <= 1 << 20 || own.serial {
                        match typical(|runs| Ok(work.time(&algorithms, name, runs)?.seconds)) {
                            Ok(seconds) => print!(" {:.4}", seconds * 1e3),
                            // A device may refuse a shape.
                            Err(error) => {
                                print!(" {}", error.to_string().replace('\n', " "));
                                break 'row;
                            }
                        }
                    }
                }
                print!(" |");
            }
            println!();
        }
    }
    Ok(())
}
