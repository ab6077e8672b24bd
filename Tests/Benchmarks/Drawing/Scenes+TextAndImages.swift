import CanvasGraphics

/// Scenes that change on every frame, so that a renderer reuses only what it could in a real animation.
extension SceneMaker {
    static func text() -> [Scene] {
        let prose: String = String(repeating: "A lamp hops after a ball, and its cone of light follows it. ", count: 8)
        let zoom: @Sendable (Int, Int) -> Double = { 10 + Double($0) * 1.5 + Double($1) * 0.13 }
        return [
            labels("1,000 short moving labels", count: 1000) { item, _ in "Item \(item)" },
            labels("1,000 labels never seen before", count: 1000) { item, frame in "$\(frame * 1000 + item).50" },
            labels("50 zooming labels", count: 50, size: zoom) { item, _ in "Item \(item)" },
            labels("20 moving paragraphs", count: 20, width: 300) { item, _ in "\(item). \(prose)" },
            labels("20 paragraphs never seen before", count: 20, width: 300) { "\($0).\($1) \(prose)" },
        ]
    }

    static func images() throws -> [Scene] {
        let orb: Bitmap = try Bitmap(width: 32, height: 32) { x, y in
            let depth: Double = 15 - hypot(Double(x) - 15.5, Double(y) - 15.5)
            return .init(red: UInt8(x * 8), green: UInt8(y * 8), blue: 90, alpha: UInt8(min(max(depth * 80, 0), 255)))
        }
        let photo: Bitmap = try Bitmap(width: 3200, height: 1800) { x, y in
            .init(red: UInt8(x / 13), green: UInt8(y / 8), blue: UInt8((x / 40 + y / 40) % 2 * 90))
        }
        return [
            sprites("5,000 moving sprites, 32 pixels wide", orb, count: 5000) { place($0, $1) + [32, 32, 0] },
            sprites("5,000 turning sprites", orb, count: 5000) { place($0, $1) + [32, 32, Double($0 + $1) / 9] },
            sprites("5,000 sprites reduced to 12 pixels", orb, count: 5000) { place($0, $1) + [12, 12, 0] },
            sprites("A zooming 3200×1800 photograph", photo, count: 1) { _, frame in
                let (x, y): (Double, Double) = (3.2 * Double(frame + 1), 1.8 * Double(frame + 1))
                return [-x, -y, 1920 + 2 * x, 1080 + 2 * y, 0]
            },
        ]
    }

    /// Where an item is in a frame: scattered evenly, and drifting at a speed of its own.
    private static func place(_ item: Int, _ frame: Int) -> [Double] {
        func fraction(_ step: Double) -> Double { Double(item) * step - (Double(item) * step).rounded(.down) }
        let x: Double = 30 + 1740 * fraction(0.754_878) + Double(frame) * fraction(0.381_966)
        let y: Double = 30 + 960 * fraction(0.569_840) + Double(frame) * fraction(0.414_214)
        return [x, y]
    }

    private static func labels(
        _ name: String, count: Int, width: Double = 0,
        size: @escaping @Sendable (_ item: Int, _ frame: Int) -> Double = { _, _ in 13 },
        string: @escaping @Sendable (_ item: Int, _ frame: Int) -> String
    ) -> Scene {
        animation(name, count: count) {
            Item(shape: .text, numbers: place($0, $1) + [size($0, $1), width], string: string($0, $1))
        }
    }

    private static func sprites(
        _ name: String, _ image: Bitmap, count: Int,
        numbers: @escaping @Sendable (_ item: Int, _ frame: Int) -> [Double]
    ) -> Scene {
        animation(name, count: count, image: image) { Item(shape: .sprite, numbers: numbers($0, $1)) }
    }

    private static func animation(
        _ name: String, count: Int, image: Bitmap? = nil, item: @escaping @Sendable (_ item: Int, _ frame: Int) -> Item
    ) -> Scene {
        Scene(name: name, background: [1, 1, 1, 1], image: image, items: (0..<count).map { item($0, 0) }, change: item)
    }
}
