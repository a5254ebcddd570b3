//! Results as a table, as JSON and as a chart.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use plotters::prelude::*;
use serde::{Deserialize, Serialize};

use crate::libraries::Name;
use crate::measure::Samples;
use crate::operation::Operation;

#[derive(Serialize, Deserialize)]
pub struct Report {
    pub device: String,
    pub driver: String,
    pub cpus: usize,
    pub rows: Vec<Row>,
}

/// A ratio is the other's time over clasp's in the same round: lower quartile, median, upper quartile.
#[derive(Serialize, Deserialize)]
pub struct Row {
    operation: Operation,
    bytes: usize,
    rounds: usize,
    median_seconds: BTreeMap<Name, f64>,
    /// The peers that failed.
    #[serde(default)]
    left_out: Vec<Name>,
    against_best_peer: Option<[f64; 3]>,
    against_raw: Option<[f64; 3]>,
}

pub fn quartiles(mut values: Vec<f64>) -> [f64; 3] {
    values.sort_by(f64::total_cmp);
    [1, 2, 3].map(|quarter| values[values.len() * quarter / 4])
}

impl Row {
    pub fn new(operation: Operation, bytes: usize, samples: Samples) -> Self {
        let (failed, samples): (BTreeMap<_, _>, BTreeMap<_, _>) =
            samples.into_iter().partition(|(_, times)| times.is_empty());
        let left_out = failed.into_keys().collect();
        let median_seconds: BTreeMap<_, _> =
            samples.iter().map(|(name, times)| (*name, quartiles(times.clone())[1])).collect();
        let own = &samples[&Name::Clasp];
        let against = |names: &[Name]| {
            let present = names.iter().filter(|name| samples.contains_key(name));
            let best = present.min_by(|a, b| median_seconds[a].total_cmp(&median_seconds[b]))?;
            Some(quartiles(samples[best].iter().zip(own).map(|(other, own)| other / own).collect()))
        };
        let (against_best_peer, against_raw) =
            (against(&[Name::Ocl, Name::Opencl3]), against(&[Name::Raw]));
        Self {
            operation,
            bytes,
            rounds: own.len(),
            median_seconds,
            left_out,
            against_best_peer,
            against_raw,
        }
    }

    fn gigabytes_per_second(&self, name: Name) -> Option<f64> {
        Some(self.bytes as f64 / self.median_seconds.get(&name)? / 1e9)
    }
}

fn size(bytes: f64) -> String {
    let (unit, name) =
        if bytes < f64::from(1 << 20) { (1024.0, "KiB") } else { (1024.0 * 1024.0, "MiB") };
    format!("{} {name}", (bytes / unit * 10.0).round() / 10.0)
}

fn duration(seconds: &f64) -> String {
    match seconds {
        ..1e-6 => format!("{:.1} ns", seconds * 1e9),
        ..1e-3 => format!("{:.1} us", seconds * 1e6),
        _ => format!("{:.2} ms", seconds * 1e3),
    }
}

impl Report {
    pub fn print(&self) {
        println!("{}, driver {}, {} CPUs", self.device, self.driver, self.cpus);
        println!(
            "Ratios are the other's time over clasp's: the median of the rounds, and its quartiles.\n"
        );
        let line = |[a, b, c, d, e, f, g, h, i]: [String; 9]| {
            println!("{a:<20} {b:>9} {c:>10} {d:>6} {e:>10} {f:>10} {g:>10}  {h:<20} {i}");
        };
        line(
            ["", "size", "clasp", "GB/s", "ocl", "opencl3", "raw", "best peer", "raw"]
                .map(String::from),
        );
        for row in &self.rows {
            let failed = |name| row.left_out.contains(&name).then(|| "failed".into());
            let time = |name| row.median_seconds.get(&name).map(duration).or(failed(name));
            let ratio = |ratio: Option<[f64; 3]>| {
                ratio.map(|[low, median, high]| format!("{median:.2}x ({low:.2}-{high:.2})"))
            };
            let speed =
                row.gigabytes_per_second(Name::Clasp).filter(|_| row.operation.moves_data());
            let cells = [
                Some(format!("{:?}", row.operation)),
                (row.operation.sizes().len() > 1).then(|| size(row.bytes as f64)),
                time(Name::Clasp),
                speed.map(|speed| format!("{speed:.1}")),
                time(Name::Ocl),
                time(Name::Opencl3),
                time(Name::Raw),
                ratio(row.against_best_peer),
                ratio(row.against_raw),
            ];
            line(cells.map(Option::unwrap_or_default));
        }
    }

    pub fn draw(&self, path: &Path) -> Result<()> {
        let curves = [
            (Operation::Write, "write", BLUE),
            (Operation::Read, "read", RED),
            (Operation::ToVec, "to_vec", BLACK),
        ];
        let points = |operation, names: &[Name]| -> Vec<(f64, f64)> {
            let best = |row: &Row| {
                names.iter().filter_map(|name| row.gigabytes_per_second(*name)).fold(0.0, f64::max)
            };
            let rows = self.rows.iter().filter(|row| row.operation == operation);
            rows.map(|row| ((row.bytes as f64).log2(), best(row))).collect()
        };
        let all = curves.iter().flat_map(|(operation, ..)| {
            points(*operation, &[Name::Clasp, Name::Ocl, Name::Opencl3])
        });
        let top = all.map(|(_, speed)| speed).fold(1.0, f64::max) * 1.1;
        let area = SVGBackend::new(path, (760, 420)).into_drawing_area();
        area.fill(&WHITE)?;
        let mut chart = (ChartBuilder::on(&area).caption(&self.device, ("sans-serif", 20)))
            .margin(10)
            .margin_right(35)
            .x_label_area_size(30)
            .y_label_area_size(55)
            .build_cartesian_2d(12.0..30.0, 0.0..top)?;
        let label = |power: &f64| size(power.exp2());
        chart
            .configure_mesh()
            .max_light_lines(0)
            .x_label_formatter(&label)
            .y_desc("GB/s")
            .draw()?;
        for (operation, label, color) in curves {
            let sides: [(_, &[Name], _); 2] = [
                ("clasp", &[Name::Clasp], color.stroke_width(3)),
                ("best peer", &[Name::Ocl, Name::Opencl3], color.mix(0.5).stroke_width(1)),
            ];
            for (side, names, style) in sides {
                (chart.draw_series(LineSeries::new(points(operation, names), style))?)
                    .label(format!("{label}, {side}"))
                    .legend(move |(x, y)| PathElement::new([(x, y), (x + 20, y)], style));
            }
        }
        chart
            .configure_series_labels()
            .position(SeriesLabelPosition::UpperLeft)
            .background_style(WHITE)
            .draw()?;
        Ok(area.present()?)
    }
}
