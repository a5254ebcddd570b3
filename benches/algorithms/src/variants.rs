//! The table of inputs and algorithms that the tuning was not chosen on.

use clasp::{Buffer, Error, Queue, Result, SliceMut};
use clasp_algorithms::{Algorithms, Random, Scalar, Value};

use crate::Options;
use crate::work::{time, typical};

/// The buffers of one row: random `x`, and `y` and `z`, which start as what the row makes of it.
struct Buffers<'a, T> {
    x: SliceMut<'a, T>,
    y: SliceMut<'a, T>,
    z: SliceMut<'a, T>,
}

struct Rows<'a> {
    algorithms: &'a Algorithms,
    options: &'a Options,
    len: usize,
    /// Ranges start at this element, and are this much shorter.
    offset: usize,
}

impl Rows<'_> {
    fn row<T: Scalar, R>(
        &self,
        name: &str,
        input: fn(Value<T>, Value<u64>) -> Value<T>,
        mut run: impl FnMut(&mut Buffers<'_, T>) -> Result<R>,
    ) -> Result<()> {
        let place = if self.offset > 0 { ", odd offset and length" } else { "" };
        let name = format!("{name}, {}{place}", std::any::type_name::<T>());
        if !self.options.wants(&name) {
            return Ok(());
        }
        let (algorithms, queue) = (self.algorithms, self.algorithms.queue());
        let [x, y, z] = [(); 3].map(|()| Buffer::<T>::zeroed(queue, self.len));
        let mut whole = [x?, y?, z?];
        let [x, y, z] = whole.each_mut().map(|buffer| buffer.slice_mut(self.offset..));
        let (mut buffers, indices) = (Buffers { x, y, z }, 0..self.len - self.offset);
        let prepare = |Buffers { x, y, z }: &mut Buffers<'_, T>| {
            algorithms.map((&*x, indices.clone()), y, |(x, i)| input(x, i))?;
            queue.copy(y, z)
        };
        let seconds = algorithms.uniform(&mut Random::new(0), &mut buffers.x).and_then(|()| {
            typical(|runs| {
                time(queue, runs, &mut buffers, prepare, |buffers| run(buffers).map(drop))
            })
        });
        match seconds {
            Err(Error::Unsupported(why)) => println!("| {name} | {why} |"),
            seconds => println!("| {name} | {:.4} |", seconds? * 1e3),
        }
        Ok(())
    }

    fn basics<T: Scalar>(&self, half: T) -> Result<()> {
        let (a, same) = (self.algorithms, |x, _| x);
        self.row("elementwise", same, |b| a.update(&mut b.y, &b.x, |y, x| y + x * half))?;
        self.row("sum", same, |b| a.sum(&b.x))?;
        self.row("scan", same, |b| a.inclusive_scan(&b.x, &mut b.y))?;
        self.row("select", same, |b| a.select(&b.x, &mut b.y, |x| x.lt(half)))?;
        self.row("sort", same, |b| a.sort(&mut b.y))?;
        self.row("sort_pairs", same, |b| a.sort_by_key(&mut b.y, &mut b.z))?;
        self.row("random", same, |b| a.uniform(&mut Random::new(1), &mut b.y))
    }

    fn keys(&self) -> Result<()> {
        let sort = |b: &mut Buffers<'_, u32>| self.algorithms.sort(&mut b.y);
        self.row("sort of sorted keys", |_, i| i.cast(), sort)?;
        self.row("sort of reversed keys", |_, i| !i.cast::<u32>(), sort)?;
        self.row("sort of equal keys", |_, _| 7.into(), sort)?;
        self.row("sort of skewed keys", |x, _| x >> x, sort)
    }

    fn others(&self) -> Result<()> {
        let (a, same) = (self.algorithms, |x: Value<f32>, _| x);
        self.row("dot", same, |b| a.dot(&b.x, &b.y))?;
        self.row("min", same, |b| a.min(&b.x))?;
        self.row("min_position", same, |b| a.min_position(&b.x))?;
        self.row("count", same, |b| a.count(&b.x, |x| x.lt(0.5)))?;
        self.row("map_reduce", same, |b| a.map_reduce(&b.x, |x| x * x, 0.0, Value::max))?;
        self.row("scan_by", same, |b| a.inclusive_scan_by(&b.x, &mut b.y, 0.0, Value::max))?;
        self.row("select of 1%", same, |b| a.select(&b.x, &mut b.y, |x| x.lt(0.01)))?;
        self.row("normal", same, |b| a.normal(&mut Random::new(1), &mut b.y))?;
        self.row("normal", |x: Value<f64>, _| x, |b| a.normal(&mut Random::new(1), &mut b.y))?;

        let gather = |b: &mut Buffers<'_, u32>| a.gather(&b.x, &b.y, &mut b.z);
        self.row("gather in order", |_, i| i.cast(), gather)?;
        self.row("gather at random", |x, i| x % (i.cast::<u32>() + 1), gather)?;
        for (name, bins) in [("1 bin", 1), ("256 bins", 256), ("65,536 bins", 1 << 16)] {
            let mut counts = Buffer::<u32>::zeroed(a.queue(), bins as usize)?;
            let count =
                |b: &mut Buffers<'_, u32>| a.histogram_by(&b.x, &mut counts, |x| x & (bins - 1));
            self.row(&format!("histogram of {name}"), |x, _| x, count)?;
        }
        Ok(())
    }
}

pub fn print(queue: &Queue, options: &Options) -> Result<()> {
    let algorithms = &Algorithms::new(queue)?;
    for len in options.lengths() {
        println!("\n| {len} elements | ms |\n|---|---|");
        let rows = Rows { algorithms, options, len, offset: 0 };
        rows.basics(0.5f32)?;
        Rows { offset: 3, ..rows }.basics(0.5f32)?;
        rows.basics(1u64 << 63)?;
        rows.basics(0.5f64)?;
        rows.basics(128u8)?;
        rows.keys()?;
        rows.others()?;
    }
    Ok(())
}
