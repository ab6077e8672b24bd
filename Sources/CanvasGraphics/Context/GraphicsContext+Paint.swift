import CanvasGeometry
import CanvasRaster

extension GraphicsContext {
    /// The paint for a shading. One that cannot be resolved is clear, and has been reported.
    func paint(for shading: Shading, bounds: @autoclosure () -> CGRect) -> Paint {
        checkedPaint(for: shading, bounds: bounds()) ?? .solid(Color.clear.light)
    }

    @inline(__always)
    func checkedPaint(for shading: Shading, bounds: @autoclosure () -> CGRect) -> Paint? {
        if case .color(let color) = shading.storage { return resolve(color).map(Paint.solid) }
        if isDiscarding { return nil }
        guard shading.isIndirect else { return patternedPaint(for: shading) }
        return patternedPaint(for: shading.resolved(covering: bounds(), in: environment))
    }

    @inline(__always)
    func resolve(_ color: Color) -> Color.Resolved? {
        var resolved: Color.Resolved = color.value(for: state.environment.colorScheme)
        if color.lookup != nil {
            guard let found = attempt({ try color.checkedResolve(in: environment) }) else { return nil }
            resolved = found
        }
        if resolved.isFinite { return resolved }
        warn(RenderLog.badNumber("a colour"))
        return nil
    }

    private func attempt<Value>(_ work: () throws -> Value) -> Value? {
        do {
            return try work()
        } catch {
            fail(error)
            return nil
        }
    }

    private func patternedPaint(for shading: Shading) -> Paint? {
        switch shading.storage {
        case .color(let color): return resolve(color).map(Paint.solid)
        case .style: preconditionFailure("styles are resolved before they become paint")
        case .effects(_, let plain): return patternedPaint(for: plain)
        case .backdrop(let radius, let tint):
            return resolve(tint).map { .backdrop(blurRadius: radius.native, tint: $0) }
        case .pattern(let paint, let origin, let opacity):
            return attempt {
                .tiles(try paint.tiles(from: origin, opacity: opacity, in: environment, log: destination.log))
            }
        case .gradient(let gradient, let geometry, let options):
            var stops: [GradientRamp.GivenStop] = []
            stops.reserveCapacity(gradient.gradient.stops.count)
            for stop in gradient.gradient.stops {
                guard let color: Color.Resolved = resolve(stop.color) else { return nil }
                stops.append((Float(stop.location), color))
            }
            guard !stops.isEmpty else { return nil }
            let space: Gradient.ColorSpace =
                options.contains(.linearColor) ? Gradient.ColorSpace(model: .linear) : gradient.space
            let spread: GradientShader.Spread =
                options.contains(.mirror) ? .mirror : options.contains(.repeat) ? .tile : .pad
            let paint: Paint? = GradientPaint.make(stops, in: space, geometry, spread: spread)
            if paint == nil { warn(RenderLog.badNumber("a gradient")) }
            return paint
        }
    }
}
