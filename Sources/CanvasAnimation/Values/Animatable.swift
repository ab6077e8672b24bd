/// A type that exposes the numbers that an animation may interpolate.
public protocol Animatable {
    /// The vector that holds those numbers.
    associatedtype AnimatableData: VectorArithmetic

    /// The numbers to interpolate.
    var animatableData: AnimatableData { get set }
}

extension Animatable where Self: VectorArithmetic {
    @inlinable
    public var animatableData: Self {
        get { self }
        set { self = newValue }
    }
}

extension Animatable where AnimatableData == EmptyAnimatableData {
    @inlinable
    public var animatableData: EmptyAnimatableData {
        get { EmptyAnimatableData() }
        set {}
    }
}

extension Double: Animatable {
    public typealias AnimatableData = Double
}

extension Float: Animatable {
    public typealias AnimatableData = Float
}

extension CGFloat: Animatable {
    public typealias AnimatableData = CGFloat
}

extension Animatable {
    /// Returns a copy that holds `data` and keeps everything that does not animate.
    @inlinable package func replacingAnimatableData(with data: AnimatableData) -> Self {
        var result: Self = self
        result.animatableData = data
        return result
    }
}
