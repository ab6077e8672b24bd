import CairoCanvas

struct SpringingStar: View {
    @State private var isPlump: Bool = false

    var body: some View {
        Star(innerRatio: isPlump ? 0.62 : 0.38)
            .fill(Color.yellow.gradient)
            .frame(width: 200, height: 200)
            .onTapGesture {
                withAnimation(.spring(response: 0.5, dampingFraction: 0.4)) { isPlump.toggle() }
            }
    }
}
