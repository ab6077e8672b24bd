import CanvasGeometry
import CanvasRaster

/// The gradients of a PDF form, as entries of its resources. Each lies in its own space, so equal ramps share one.
struct PDFShadings {
    let entries: PrintedText = PrintedText()
    private var numbers: [UInt64: Int] = [:]

    /// The margin keeps the colour beyond a hard stop at either end.
    private static var reach: ClosedRange<Double> { -0.01...1.01 }

    /// Whether a dictionary alone can say it, under a matrix of three decimals. Uneven opacity would need a mask.
    static func canHold(_ gradient: GradientPaint, transform: CGAffineTransform) -> Bool {
        guard gradient.geometry != .angular, gradient.spread == .pad else { return false }
        let placement: CGAffineTransform = gradient.placement.concatenating(transform)
        let (scale, opacity): (Double, Float) = (placement.largestScale, gradient.ramp.stops[0].color.w)
        return scale < 4000 && abs(placement.determinant) >= scale && abs(placement.tx) + abs(placement.ty) < 30_000
            && gradient.ramp.stops.allSatisfy { abs($0.color.w - opacity) < 0.001 }
    }

    /// The number in the name of a gradient's entry.
    mutating func number(of gradient: GradientPaint) -> Int {
        var hasher: StableHasher = StableHasher(seed: gradient.geometry == .linear ? 0 : 1)
        hasher.mix(gradient.ramp.digest, 0)
        hasher.mix(gradient.start.bitPattern, gradient.end.bitPattern)
        if let known: Int = numbers[hasher.value] { return known }
        let number: Int = numbers.count
        numbers[hasher.value] = number
        entries.add("/s")
        entries.add(Double(number), "<</ColorSpace/DeviceRGB/Extend[true true]/Domain[0 1000]/ShadingType ")
        let near: Double = gradient.geometry == .linear ? Self.reach.lowerBound : 0
        entries.add(gradient.geometry == .linear ? "2/Coords[" : "3/Coords[0 0 0 ")
        entries.add(near, " 0 ")
        entries.add(Self.reach.upperBound, gradient.geometry == .linear ? " 0]" : "]")
        addFunction(through: gradient.stops(from: near, to: Self.reach.upperBound))
        entries.add(">>\n")
        return number
    }

    /// Its domain is 1,000 long, for the sake of three decimals.
    private func addFunction(through stops: [(location: Double, color: SIMD4<Float>)]) {
        let places: [Double] = stops.map { ($0.location * 1e6).rounded() / 1000 }
        let spans: [Int] = stops.indices.dropLast().filter { places[$0] < places[$0 + 1] }
        entries.add("/Function<</FunctionType 3/Domain[0 1000]/Functions[")
        for index in spans {
            entries.add("<</FunctionType 2/Domain[0 1]/N 1/C0[")
            entries.add(SIMD4<Double>(stops[index].color), "]/C1[")
            entries.add(SIMD4<Double>(stops[index + 1].color), "]>>")
        }
        entries.add("]/Bounds[")
        for index in spans.dropFirst() { entries.add(places[index], " ") }
        entries.add("]/Encode[")
        for _ in spans { entries.add("0 1 ") }
        entries.add("]>>")
    }
}

extension PrintedText {
    /// Adds the red, green and blue of a colour.
    func add(_ color: SIMD4<Double>, _ ending: StaticString) {
        add(color.lowHalf, " ")
        add(color.z, ending)
    }
}
