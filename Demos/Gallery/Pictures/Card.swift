import CairoCanvas

struct RoundedCorners: Shape {
    var corners: UIRectCorner
    var radius: CGFloat

    func path(in rect: CGRect) -> Path {
        let radii: CGSize = CGSize(width: radius, height: radius)
        return Path(UIBezierPath(roundedRect: rect, byRoundingCorners: corners, cornerRadii: radii).cgPath)
    }
}

struct Card: View {
    var body: some View {
        VStack(alignment: .leading, spacing: 4) {
            Text("NIGHT TRAIN").font(.caption.weight(.semibold)).foregroundStyle(.secondary)
            Text("Vienna\nto Venice").font(.title2.bold())
            Spacer()
            HStack(alignment: .firstTextBaseline) {
                Text("21:27").font(.title3)
                Spacer()
                Text("Coach 4").font(.caption)
            }
        }
        .foregroundStyle(.white)
        .padding(22)
        .frame(width: 190, height: 170)
        .background(LinearGradient(colors: [.indigo, .purple], startPoint: .top, endPoint: .bottomTrailing))
        .clipShape(RoundedCorners(corners: [.topLeft, .bottomRight], radius: 38))
        .shadow(color: .indigo.opacity(0.4), radius: 8, y: 6)
    }
}
