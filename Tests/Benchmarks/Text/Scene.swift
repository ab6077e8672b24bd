import CPango
import CanvasGraphics

/// One animation, drawn both ways.
struct Scene {
    let name: String
    var frames: Int = 41
    var target: Double = 0
    let plain: (PlainCairo, _ frame: Int) -> Void
    let draw: (GraphicsContext, _ frame: Int) -> Void

    /// Where an item is in a frame: scattered evenly, and drifting at a speed of its own.
    private static func place(_ item: Int, _ frame: Int) -> CGPoint {
        func fraction(_ step: Double) -> Double { Double(item) * step - (Double(item) * step).rounded(.down) }
        let time: Double = Double(frame)
        return CGPoint(
            x: 30 + 1740 * fraction(0.754_878) + time * fraction(0.381_966),
            y: 30 + 960 * fraction(0.569_840) + time * fraction(0.414_214))
    }

    /// Pango puts the baseline at Inter's own ascent, which is this much lower than ours for each point of size.
    private static let ascentGap: Double = 0.968_75 - 0.952

    private static func labels(
        _ name: String, count: Int, frames: Int = 41, target: Double = 0, width: Double? = nil,
        size: @escaping (_ item: Int, _ frame: Int) -> Double = { _, _ in 13 },
        string: @escaping (_ item: Int, _ frame: Int) -> String
    ) -> Scene {
        Scene(name: name, frames: frames, target: target) { peer, frame in
            for item in 0..<count {
                let (point, size): (CGPoint, Double) = (place(item, frame), size(item, frame))
                peer.setFont(size: size, wrappingAt: width)
                peer.show(string(item, frame), at: CGPoint(x: point.x, y: point.y.native - ascentGap * size))
            }
        } draw: { context, frame in
            for item in 0..<count {
                let text: Text = Text(string(item, frame)).font(.system(size: size(item, frame)))
                if let width {
                    context.draw(text, in: CGRect(origin: place(item, frame), size: CGSize(width: width, height: 900)))
                } else {
                    context.draw(text, at: place(item, frame), anchor: .topLeading)
                }
            }
        }
    }

    static func text() -> [Scene] {
        let prose: String = String(repeating: "A lamp hops after a ball, and its cone of light follows it. ", count: 8)
        let names: [String] = (0..<1000).map { "Item \($0)" }
        func zoom(_ item: Int, _ frame: Int) -> Double { 10 + Double(item) * 1.5 + Double(frame) * 0.13 }
        return [
            labels("1,000 short moving labels", count: 1000, target: 3) { item, _ in names[item] },
            labels("1,000 labels never seen before", count: 1000) { item, frame in "$\(frame * 1000 + item).50" },
            labels("50 zooming labels", count: 50, frames: 11, size: zoom) { item, _ in names[item] },
            labels("20 moving paragraphs", count: 20, width: 300) { item, _ in "\(item). \(prose)" },
            labels("20 paragraphs never seen before", count: 20, width: 300) { item, frame in
                "\(item).\(frame) \(prose)"
            },
        ]
    }

    private static func sprites(
        _ name: String, _ bitmap: Bitmap, count: Int, frames: Int = 11, turns: Bool = false,
        rect: @escaping (_ item: Int, _ frame: Int) -> CGRect
    ) -> Scene {
        let image: Image = Image(bitmap)
        let surface: OpaquePointer = bitmap.withPixels { pixels in
            cairo_image_surface_create_for_data(
                UnsafeMutableRawPointer(pixels.base).assumingMemoryBound(to: UInt8.self), CAIRO_FORMAT_ARGB32,
                Int32(pixels.width), Int32(pixels.height), Int32(4 * pixels.stride))
        }
        func angle(_ item: Int, _ frame: Int) -> Double { turns ? Double(item + frame) / 9 : 0 }
        return Scene(name: name, frames: frames) { peer, frame in
            for item in 0..<count { peer.draw(surface, in: rect(item, frame), turnedBy: angle(item, frame)) }
        } draw: { context, frame in
            for item in 0..<count {
                let rect: CGRect = rect(item, frame)
                var context: GraphicsContext = context
                context.translateBy(x: rect.minX, y: rect.minY)
                context.rotate(by: .radians(angle(item, frame)))
                context.draw(image, in: CGRect(origin: .zero, size: rect.size))
            }
        }
    }

    static func images() throws -> [Scene] {
        let orb: Bitmap = try Bitmap(width: 32, height: 32) { x, y in
            let depth: Double = 15 - hypot(Double(x) - 15.5, Double(y) - 15.5)
            return .init(red: UInt8(x * 8), green: UInt8(y * 8), blue: 90, alpha: UInt8(min(max(depth * 80, 0), 255)))
        }
        let photo: Bitmap = try Bitmap(width: 3200, height: 1800) { x, y in
            .init(red: UInt8(x / 13), green: UInt8(y / 8), blue: UInt8((x / 40 + y / 40) % 2 * 90))
        }
        func square(_ side: Double) -> (Int, Int) -> CGRect {
            { CGRect(origin: place($0, $1), size: CGSize(width: side, height: side)) }
        }
        return [
            sprites("5,000 moving sprites, 32 pixels wide", orb, count: 5000, rect: square(32)),
            sprites("5,000 turning sprites", orb, count: 5000, turns: true, rect: square(32)),
            sprites("5,000 sprites reduced to 12 pixels", orb, count: 5000, rect: square(12)),
            sprites("A zooming 3200×1800 photograph", photo, count: 1, frames: 5) { _, frame in
                CGRect(x: 0, y: 0, width: 1920, height: 1080).insetBy(
                    dx: -3.2 * Double(frame), dy: -1.8 * Double(frame))
            },
        ]
    }
}
