/// Numbers spaced evenly from birth to death, with straight lines between.
struct LifeCurve {
    private let values: [Double]
    let largest: Double

    /// With no numbers it is always 1.
    init(_ values: [Double]) {
        self.values = values.isEmpty ? [1] : values
        largest = values.max() ?? 1
    }

    @inline(__always)
    func value(at progress: Double) -> Double {
        let (from, to, amount): (Double, Double, Double) = Self.neighbours(in: values, at: progress)
        return from + (to - from) * amount
    }

    /// Half a particle's diameter as it is drawn, `later` seconds from now, when this is its curve of sizes.
    @inline(__always)
    func radius(of particle: ParticleSystem.Particle, later: Double = 0) -> Double {
        max(particle.size * value(at: (particle.age + later) / particle.lifetime), 0) / 2
    }

    /// How fast that radius is growing.
    @inline(__always)
    func growth(of particle: ParticleSystem.Particle, later: Double) -> Double {
        let (from, to, _): (Double, Double, Double) = Self.neighbours(
            in: values, at: (particle.age + later) / particle.lifetime)
        return radius(of: particle, later: later) > 0
            ? particle.size * (to - from) * Double(values.count - 1) / particle.lifetime / 2 : 0
    }

    /// The two evenly spaced values on either side of `progress`, and how far it lies from the first to the second.
    @inline(__always)
    static func neighbours<Value>(in values: [Value], at progress: Double) -> (Value, Value, Double) {
        let position: Double = (progress > 0 ? min(progress, 1) : 0) * Double(values.count - 1)
        let index: Int = Int(position)
        return (values[index], values[min(index + 1, values.count - 1)], position - Double(index))
    }
}
