//! Derives the accent's CSS variables from any colour. Contrast depends on luminance alone, so each is that colour
//! adjusted to a luminance that meets WCAG AA on every palette.

pub fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Returns the relative luminance as WCAG defines it.
fn luminance(colour: [u8; 3]) -> f64 {
    let [red, green, blue] = colour.map(|channel| match f64::from(channel) / 255.0 {
        low @ ..=0.04045 => low / 12.92,
        high => ((high + 0.055) / 1.055).powf(2.4),
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// From the colour to a grey, in small steps.
fn toward(colour: [u8; 3], grey: u8) -> impl Iterator<Item = [u8; 3]> {
    (0..=255)
        .map(move |step: u32| colour.map(|own| ((u32::from(own) * (255 - step) + u32::from(grey) * step) / 255) as u8))
}

fn at_least(colour: [u8; 3], least: f64) -> [u8; 3] {
    toward(colour, 255).find(|mixed| luminance(*mixed) >= least).unwrap_or(colour)
}

fn at_most(colour: [u8; 3], most: f64) -> [u8; 3] {
    toward(colour, 0).find(|mixed| luminance(*mixed) <= most).unwrap_or(colour)
}

/// Returns the CSS declarations for the root element.
pub fn tokens(colour: [u8; 3]) -> String {
    let (on_light, on_dark) = (at_most(colour, 0.13), at_least(colour, 0.38));
    [
        ("accent", on_light, on_dark),
        ("accent-solid", on_light, at_most(at_least(colour, 0.12), 0.17)),
        ("accent-wash", at_least(on_light, 0.85), at_most(on_dark, 0.022)),
    ]
    .map(|(name, light, dark)| format!("--{name}: light-dark({}, {});", hex(light), hex(dark)))
    .concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_colour_becomes_readable_on_white_and_on_black() {
        for colour in [[0, 0, 0], [255, 255, 255], [255, 255, 0], [0, 0, 255], [120, 120, 120]] {
            let text = tokens(colour);
            let mut colours = text
                .split('#')
                .skip(1)
                .map(|hex| [0, 2, 4].map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()));
            let (on_light, on_dark) = (luminance(colours.next().unwrap()), luminance(colours.next().unwrap()));
            assert!(1.05 / (on_light + 0.05) >= 4.5 && (on_dark + 0.05) / 0.05 >= 4.5, "{text}");
        }
    }
}
