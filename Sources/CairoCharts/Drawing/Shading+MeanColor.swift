import Foundation

extension GraphicsContext.Shading {
    /// The premultiplied colour, or the mean of a gradient's. Nil for anything else.
    func meanColor(in environment: EnvironmentValues) -> SIMD4<Double>? {
        let colors: [Color]
        switch resolved(covering: CGRect(x: 0, y: 0, width: 1, height: 1), in: environment).storage {
        case .color(let color): colors = [color]
        case .gradient(let gradient, _, _): colors = gradient.gradient.stops.map(\.color)
        default: return nil
        }
        let sum: SIMD4<Double> = colors.reduce(.zero) { (sum: SIMD4<Double>, color: Color) -> SIMD4<Double> in
            let straight: SIMD4<Double> = SIMD4(color.resolve(in: environment).components)
            return sum + SIMD4(straight.x, straight.y, straight.z, 1) * straight.w
        }
        return colors.isEmpty || !sum.sum().isFinite ? nil : sum / Double(colors.count)
    }
}
