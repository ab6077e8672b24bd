extension Color.Resolved: Animatable {
    /// Premultiplied coordinates that are linear in Oklab.
    public var animatableData: AnimatablePair<Float, AnimatablePair<Float, AnimatablePair<Float, Float>>> {
        get {
            let place: SIMD4<Float> = coordinates(in: .perceptual)
            return AnimatablePair(place.x, AnimatablePair(place.y, AnimatablePair(place.z, place.w)))
        }
        set {
            let last: AnimatablePair<Float, Float> = newValue.second.second
            let place: SIMD4<Float> = SIMD4(newValue.first, newValue.second.first, last.first, last.second)
            self = Color.Resolved(coordinates: place, in: .perceptual)
        }
    }
}
