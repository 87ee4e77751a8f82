//! The app's icon with the count drawn into it, since most trays have no badge of their own.

use tauri::image::Image;
use tiny_skia::{ColorU8, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};

const BASE: &[u8] = include_bytes!("../../icons/64x64.png");
const SIZE: f32 = 64.0;
const BADGE_HEIGHT: f32 = 44.0;
/// Digits are drawn as strokes in a box of this size, so no font is needed.
const FIGURE: (f32, f32) = (12.0, 22.0);
const GAP: f32 = 8.0;

pub fn draw(count: usize) -> Option<Image<'static>> {
    let base = Image::from_bytes(BASE).ok()?;
    if count == 0 {
        return Some(base);
    }
    let mut pixmap = Pixmap::new(base.width(), base.height())?;
    for (pixel, [red, green, blue, alpha]) in pixmap.pixels_mut().iter_mut().zip(base.rgba().as_chunks::<4>().0) {
        *pixel = ColorU8::from_rgba(*red, *green, *blue, *alpha).premultiply();
    }

    let text = roost_protocol::badge_text(count);
    let natural_width = text.len() as f32 * (FIGURE.0 + GAP) - GAP;
    let scale = (46.0 / natural_width).min(1.0);
    let width = (natural_width * scale + 22.0).clamp(BADGE_HEIGHT, SIZE);
    let (centre_x, centre_y) = (SIZE - width / 2.0, SIZE - BADGE_HEIGHT / 2.0);

    let mut pill = PathBuilder::new();
    let reach = (width - BADGE_HEIGHT) / 2.0 + 0.01;
    pill.move_to(centre_x - reach, centre_y);
    pill.line_to(centre_x + reach, centre_y);
    stroke(&mut pixmap, pill, BADGE_HEIGHT, [0xD9, 0x2D, 0x35], Transform::identity())?;

    for (place, figure) in text.chars().enumerate() {
        let left = place as f32 * (FIGURE.0 + GAP) - natural_width / 2.0;
        let placed = Transform::from_translate(left, -FIGURE.1 / 2.0)
            .post_scale(scale, scale)
            .post_translate(centre_x, centre_y);
        stroke(&mut pixmap, outline(figure), 5.0, [0xFF; 3], placed)?;
    }
    let straight = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
    let rgba = straight.flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]).collect();
    Some(Image::new_owned(rgba, base.width(), base.height()))
}

fn stroke(
    pixmap: &mut Pixmap,
    path: PathBuilder,
    width: f32,
    [red, green, blue]: [u8; 3],
    placed: Transform,
) -> Option<()> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 0xFF);
    let pen = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
    pixmap.stroke_path(&path.finish()?, &paint, &pen, placed, None);
    Some(())
}

/// Each step is a line to a point, or a cubic curve through two handles to a point. The first step,
/// and any after an empty one, moves without drawing.
fn outline(figure: char) -> PathBuilder {
    let steps: &[&[i8]] = match figure {
        '0' => &[&[0, 8], &[0, -3, 12, -3, 12, 8], &[12, 14], &[12, 25, 0, 25, 0, 14], &[0, 8]],
        '1' => &[&[1, 4], &[8, 0], &[8, 22]],
        '2' => &[&[0, 4], &[2, -3, 16, -1, 10, 10], &[0, 22], &[12, 22]],
        '3' => &[&[0, 2], &[9, -5, 18, 8, 5, 10], &[18, 11, 11, 28, 0, 20]],
        '4' => &[&[10, 22], &[10, 0], &[0, 16], &[13, 16]],
        '5' => &[&[11, 0], &[2, 0], &[1, 9], &[17, 5, 15, 28, 0, 20]],
        '6' => &[&[9, 0], &[3, 2, 0, 8, 0, 15], &[0, 24, 12, 24, 12, 15], &[12, 8, 2, 7, 0, 14]],
        '7' => &[&[0, 0], &[12, 0], &[4, 22]],
        '8' => &[
            &[6, 10],
            &[-1, 9, -1, 0, 6, 0],
            &[13, 0, 13, 9, 6, 10],
            &[-2, 11, -2, 22, 6, 22],
            &[14, 22, 14, 11, 6, 10],
        ],
        '9' => &[&[3, 22], &[9, 20, 12, 14, 12, 7], &[12, -2, 0, -2, 0, 7], &[0, 14, 10, 15, 12, 8]],
        _ => &[&[0, 11], &[12, 11], &[], &[6, 5], &[6, 17]],
    };
    let mut path = PathBuilder::new();
    let mut drawing = false;
    for step in steps {
        match step.iter().map(|number| f32::from(*number)).collect::<Vec<_>>()[..] {
            [x, y] if drawing => path.line_to(x, y),
            [x, y] => path.move_to(x, y),
            [x1, y1, x2, y2, x, y] => path.cubic_to(x1, y1, x2, y2, x, y),
            _ => {}
        }
        drawing = !step.is_empty();
    }
    path
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    #[test]
    fn every_count_up_to_the_cap_looks_different() {
        let icon = |count| super::draw(count).unwrap().rgba().to_vec();
        assert_eq!((0..=100).map(icon).collect::<HashSet<_>>().len(), 101);
        assert_eq!(icon(100), icon(10_000));
    }
}
