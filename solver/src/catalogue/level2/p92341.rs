//! Each car's parking fee for one day of entries and exits.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 92341,
    title: "주차 요금 계산",
    level: 2,
    set: "2022 KAKAO BLIND RECRUITMENT",
    signature: "int[] solution(int[] fees, String[] records)",
    constraints: r#"
        fees = { cols = ["1..1439", "0..100000", "1..1439", "1..10000"] }
        records = { len = "1..1000", each = { pattern = "([01][0-9]|2[0-3]):[0-5][0-9] [0-9]{4} (IN|OUT)" } }
    "#,
    samples: r#"
        [180,5000,10,600], ["05:34 5961 IN","06:00 0000 IN","06:34 0000 OUT","07:59 5961 OUT","07:59 0148 IN","18:59 0000 IN","19:09 0148 OUT","22:59 5961 IN","23:00 5961 OUT"] -> [14600,34400,5000]
        [120,0,60,591], ["16:00 3961 IN","16:00 0202 IN","18:00 3961 OUT","18:00 0202 OUT","23:58 3961 IN"] -> [0,591]
        [1,461,1,10], ["00:00 1234 IN"] -> [14841]
    "#,
    edges: r#"
        exactly-the-basic-time: [10,5,3,7], ["00:00 0000 IN","00:10 0000 OUT"]
        far-below-the-basic-time: [100,5,1,7], ["00:00 0000 IN","00:01 0000 OUT"]
        enters-at-midnight-and-leaves: [1,0,1,1], ["00:00 9999 IN","23:59 9999 OUT"]
        short-stays-add-up: [3,5,10,7], ["01:00 0001 IN","01:02 0001 OUT","01:03 0001 IN","01:05 0001 OUT"]
    "#,
    code: Some(|| {
        Code::new(solve)
            .valid("the-log-is-consistent", |_, records| is_consistent(&records))
            .generate(|random, size| (fees(random), log(random, size, 1 + size / 3)))
            .worst("many-cars", 1000, |random, count| (fees(random), log(random, count, count)))
            .done()
    }),
    ..Entry::USUAL
};

const LAST_MINUTE: i64 = 23 * 60 + 59;

/// An entry counts as a stay until the day's end, and an exit takes the rest of that back.
fn solve([basic_time, basic_fee, unit_time, unit_fee]: [i64; 4], records: Vec<String>) -> Vec<i64> {
    let mut minutes: BTreeMap<&str, i64> = BTreeMap::new();
    for [time, car, way] in records.iter().map(|record| fields(record, ' ')) {
        let rest_of_day = LAST_MINUTE - clock_value(time);
        *minutes.entry(car).or_default() += if way == "IN" { rest_of_day } else { -rest_of_day };
    }
    minutes.values().map(|total| basic_fee + divided_up((total - basic_time).max(0), unit_time) * unit_fee).collect()
}

fn is_consistent(records: &[String]) -> bool {
    let records: Vec<[&str; 3]> = records.iter().map(|record| fields(record, ' ')).collect();
    let mut parked = HashSet::new();
    records.is_sorted_by_key(|[time, ..]| *time)
        && all_differ(records.iter().map(|[time, car, _]| (time, car)))
        && records.iter().all(
            |[time, car, way]| if *way == "IN" { *time != "23:59" && parked.insert(car) } else { parked.remove(car) },
        )
}

fn fees(random: &mut Random) -> [i64; 4] {
    [1..=1439, 0..=100_000, 1..=1439, 1..=10_000].map(|range| random.value(range))
}

fn log(random: &mut Random, count: usize, cars: usize) -> Vec<String> {
    let cars = random.distinct(cars, |random| random.word("00019", 4..=4));
    let events = random.distinct(count, |random| (random.value(0..=LAST_MINUTE), random.pick(&cars)));
    let mut parked = HashSet::new();
    let record = |(time, car): (i64, String)| match parked.remove(&car) {
        true => Some(format!("{} {car} OUT", clock_text(time))),
        false => (time < LAST_MINUTE && parked.insert(car.clone())).then(|| format!("{} {car} IN", clock_text(time))),
    };
    sorted(events).into_iter().filter_map(record).collect()
}

#[test]
fn is_proved() {
    /// Walks the day minute by minute.
    fn minutes_parked(records: &[String]) -> Vec<i64> {
        let records: Vec<[&str; 3]> = records.iter().map(|record| fields(record, ' ')).collect();
        let parked = |car: &str| {
            let times: Vec<_> =
                records.iter().filter(|record| record[1] == car).map(|record| clock_value(record[0])).collect();
            (0..LAST_MINUTE).filter(|now| times.partition_point(|time| time <= now) % 2 == 1).count() as i64
        };
        tally(records.iter().map(|record| record[1])).into_keys().map(parked).collect()
    }
    prove(&ENTRY, solve)
        .brute_force(|[basic_time, basic_fee, unit_time, unit_fee], records| {
            let fee = |total| basic_fee + (basic_time..total).step_by(unit_time as usize).count() as i64 * unit_fee;
            (records.len() <= 6).then(|| minutes_parked(&records).into_iter().map(fee).collect())
        })
        .wrong("takes-midnight-for-not-parked", |fees, records| {
            let leaves = |car: &str| records.iter().any(|record| record.ends_with(&format!("{car} OUT")));
            let shifted = |record: &String| {
                if leaves(&record[6..10]) { record.replace("00:00", "23:59") } else { record.clone() }
            };
            solve(fees, records.iter().map(shifted).collect())
        })
        .wrong("has-no-room-for-car-9999", |fees, records| {
            solve(fees, records.into_iter().filter(|record| !record.contains("9999")).collect())
        })
        .holds();
}
