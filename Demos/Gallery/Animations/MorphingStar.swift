import CairoCanvas

/// The number of points and the inner radius move together, through the star's `AnimatablePair`.
struct MorphingStar: View {
    @State private var isOpen: Bool = false

    var body: some View {
        Star(points: isOpen ? 12 : 4, innerRatio: isOpen ? 0.72 : 0.3)
            .fill(LinearGradient(colors: [.pink, .purple], startPoint: .top, endPoint: .bottom))
            .frame(width: 200, height: 200)
            .animation(.easeInOut(duration: 1.5).repeatForever(), value: isOpen)
            .onAppear { isOpen = true }
    }
}
