//! The accent's tokens from any colour. Contrast depends on luminance alone, so each token is the
//! colour brought to a luminance that gives AA on every palette.

type Linear = [f64; 3];

fn linear(channel: u8) -> f64 {
    match f64::from(channel) / 255.0 {
        low @ ..=0.04045 => low / 12.92,
        high => ((high + 0.055) / 1.055).powf(2.4),
    }
}

fn encoded(channel: f64) -> u8 {
    let share = if channel <= 0.003_130_8 { channel * 12.92 } else { 1.055 * channel.powf(1.0 / 2.4) - 0.055 };
    (share * 255.0).round() as u8
}

pub fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Mixes in as much black or white as brings the luminance within the bounds.
fn within(colour: Linear, least: f64, most: f64) -> String {
    let own = 0.2126 * colour[0] + 0.7152 * colour[1] + 0.0722 * colour[2];
    hex(colour.map(|channel| {
        encoded(match own {
            _ if own > most => channel * most / own,
            _ if own < least => channel + (1.0 - channel) * (least - own) / (1.0 - own),
            _ => channel,
        })
    }))
}

/// Declarations for the page's root.
pub fn tokens(colour: [u8; 3]) -> String {
    let colour = colour.map(linear);
    let muted = colour.map(|channel| channel * 0.7 + 0.08);
    let on_light = within(colour, 0.0, 0.13);
    [
        ("accent", on_light.clone(), within(colour, 0.38, 1.0)),
        ("accent-solid", on_light, within(colour, 0.12, 0.17)),
        ("accent-wash", within(colour, 0.85, 0.85), within(muted, 0.022, 0.022)),
    ]
    .map(|(name, light, dark)| format!("--{name}: light-dark({light}, {dark});"))
    .concat()
}
