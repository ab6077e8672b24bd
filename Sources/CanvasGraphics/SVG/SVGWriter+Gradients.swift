import CanvasGeometry
import CanvasRaster

extension SVGWriter {
    /// Defines a linear or radial gradient in the space of the page. Nil if the transform leaves it no area.
    func define(_ gradient: GradientPaint, transform: CGAffineTransform) -> SVGName? {
        let placement: CGAffineTransform = gradient.placement.concatenating(transform)
        guard placement.isInvertible, placement.inverted().isFinite else { return nil }
        return gradient.geometry == .linear
            ? defineLinear(gradient, toRamp: placement.inverted()) : defineRadial(gradient, placement: placement)
    }

    private func defineLinear(_ gradient: GradientPaint, toRamp: CGAffineTransform) -> SVGName? {
        let slope: SIMD2<Double> = SIMD2(toRamp.a.native, toRamp.c.native)
        let step: SIMD2<Double> = slope / (slope * slope).sum()
        let length: Double = hypot(step.x, step.y)
        let center: SIMD2<Double> = SIMD2(area.extent.maxX, area.extent.maxY) / 2
        let middle: Double = (slope * center).sum() + toRamp.tx.native
        let reach: Double = abs(slope.x) * center.x + abs(slope.y) * center.y
        guard length.isNormal, abs(middle) + reach < 1e15 else { return nil }
        var (near, far, spread): (Double, Double, GradientShader.Spread) = (0, 1, gradient.spread)
        let isDistant: Bool = abs(middle) * length > VisibleArea.safeCoordinate
        if length > VisibleArea.safeCoordinate || (spread == .pad && (isDistant || length < 0.1)) {
            // Viewers work in single precision, so only the part that crosses the page is written.
            let half: Double = max(reach, 1e-12 * abs(middle), 1e-30)
            (near, far, spread) = (middle - half, middle + half, .pad)
        }
        let shift: Double = spread != .pad && isDistant ? 2 * (middle / 2).rounded(.down) : 0
        let stops: SVGName = defineStops(of: gradient, from: near, to: far)
        let (start, end) = (center + step * (near + shift - middle), center + step * (far + shift - middle))
        let name: SVGName = makeName()
        definitions.add("<linearGradient id=\"", name, "\"")
        definitions.add(" x1=\"", start.x)
        definitions.add(" y1=\"", start.y)
        definitions.add(" x2=\"", end.x)
        definitions.add(" y2=\"", end.y)
        endGradient(stops: stops, spread: spread)
        return name
    }

    /// Not every viewer knows an inner radius, so the stops start at the centre.
    private func defineRadial(_ gradient: GradientPaint, placement: CGAffineTransform) -> SVGName {
        let period: Double = abs(gradient.end - gradient.start) * (gradient.spread == .mirror ? 2 : 1)
        let radius: Double = gradient.spread == .pad ? max(gradient.start, gradient.end) : period
        let stops: SVGName = defineStops(of: gradient, from: 0, to: radius)
        let (name, scale): (SVGName, Double) = (makeName(), placement.largestScale)
        definitions.add("<radialGradient id=\"", name, "\"")
        definitions.add(" cx=\"", placement.keepsCircles ? placement.tx.native : 0)
        definitions.add(" cy=\"", placement.keepsCircles ? placement.ty.native : 0)
        definitions.add(" r=\"", radius * scale)
        if !placement.keepsCircles {
            definitions.add(" gradientTransform=\"", CGAffineTransform(scale: 1 / scale).concatenating(placement))
        }
        endGradient(stops: stops, spread: gradient.spread == .pad ? .pad : .tile)
        return name
    }

    private func endGradient(stops: SVGName, spread: GradientShader.Spread) {
        if spread != .pad {
            definitions.add(spread == .tile ? " spreadMethod=\"repeat\"" : " spreadMethod=\"reflect\"")
        }
        definitions.add(" gradientUnits=\"userSpaceOnUse\" xlink:href=\"#", stops, "\"/>\n")
    }

    /// Gradients with the same stops share them.
    private func defineStops(of gradient: GradientPaint, from near: Double, to far: Double) -> SVGName {
        var hasher: StableHasher = StableHasher(seed: maskLevel.map { UInt64($0) + 1 } ?? 0)
        hasher.mix(near.bitPattern, far.bitPattern)
        hasher.mix(gradient.start.bitPattern, gradient.end.bitPattern)
        hasher.mix(gradient.ramp.digest, gradient.spread == .pad ? 0 : gradient.spread == .tile ? 1 : 2)
        if let known: SVGName = ramps[hasher.value] { return known }
        let name: SVGName = makeName()
        ramps[hasher.value] = name
        definitions.add("<linearGradient id=\"", name, "\">")
        for (location, color) in gradient.stops(from: near, to: far) {
            let levels: SIMD4<UInt8> = SIMD4<UInt8>(color.clamped(lowerBound: .zero, upperBound: .one) * 255 + 0.5)
            definitions.add("<stop offset=\"")
            definitions.add(100 * location, "%\"")
            definitions.add(" stop-color=\"", color: shown(levels))
            if color.w < 1 { definitions.add(" stop-opacity=\"", Double(color.w)) }
            definitions.add("/>")
        }
        definitions.add("</linearGradient>\n")
        return name
    }
}
