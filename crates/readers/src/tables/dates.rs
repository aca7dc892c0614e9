//! A workbook holds a date as a count of days, which only its cell's format tells from a number.

const MINUTES_A_DAY: u64 = 24 * 60;

/// The day after 31 December 9999, with which a spreadsheet's dates end.
const END: f64 = 2_958_466.0;

/// What a count from 1904, as old Macs kept, lacks of the usual one.
pub const DAYS_BEFORE_1904: f64 = 1462.0;

/// `code` is that of a format which the workbook defines. The others are built in.
pub fn is_date_format(id: u32, code: Option<&str>) -> bool {
    let Some(code) = code else { return matches!(id, 14..=22 | 27..=36 | 45..=47 | 50..=58) };
    // What is quoted, bracketed or escaped is a unit, a colour or a currency.
    let mut marks = code.chars().map(|mark| mark.to_ascii_lowercase());
    while let Some(mark) = marks.next() {
        match mark {
            'd' | 'm' | 'y' | 'h' | 's' => return true,
            '"' => marks.find(|&it| it == '"'),
            '[' => marks.find(|&it| it == ']'),
            '\\' | '_' | '*' => marks.next(),
            _ => None,
        };
    }
    false
}

/// Such as `2020-03-05`, `2020-03-05 09:14` or `09:14`.
pub fn written(days: f64, days_before: f64) -> Option<String> {
    // A fraction of a day may fall just short of the minute.
    let minutes = ((days + days_before) * MINUTES_A_DAY as f64 + 0.5 / 60.0) as u64;
    let (day, minute) = (minutes / MINUTES_A_DAY, minutes % MINUTES_A_DAY);
    let time = format!("{:02}:{:02}", minute / 60, minute % 60);
    (0.0..END).contains(&days).then(|| match minute {
        _ if days < 1.0 => time,
        0 => date(day),
        _ => format!("{} {time}", date(day)),
    })
}

/// The date so many days after 30 December 1899.
fn date(days: u64) -> String {
    // Counted from 1 March of the year 0, each year ends with any leap day.
    let quarters = 4 * (days + 693_899) + 3;
    let (century, quarters) = (quarters / 146_097, (quarters % 146_097) | 3);
    let (year, fifths) = (100 * century + quarters / 1461, quarters % 1461 / 4 * 5 + 2);
    let (month, day) = (fifths / 153 + 2, fifths % 153 / 5 + 1);
    format!("{}-{:02}-{day:02}", year + month / 12, month % 12 + 1)
}
