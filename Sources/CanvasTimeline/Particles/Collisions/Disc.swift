import CanvasGeometry

/// A particle, while collisions are being solved.
struct Disc {
    var place: Vector = .zero
    /// The velocity that the step's forces give it.
    var pace: Vector = .zero
    var radius: Double = 0
    /// How far from its centre it looks for others.
    var reach: Double = 0
    var restingSpeed: Double = 0
    var id: Int = 0
    /// Its place among all the system's particles.
    var number: Int = 0
    /// Which of the grid's levels it is in.
    var level: Int = 0

    /// The gap within which it counts as touching another.
    var margin: Double { radius / 4 }
}
