import CairoCanvas

struct Stripes: Shape {
    var slant: CGFloat

    func path(in rect: CGRect) -> Path {
        Path { path in
            for left: CGFloat in stride(from: rect.minX + 8, to: rect.maxX, by: 44) {
                let top: CGFloat = left + slant / 2
                let bottom: CGFloat = left - slant / 2
                path.addLines([
                    CGPoint(x: top, y: rect.minY), CGPoint(x: top + 22, y: rect.minY),
                    CGPoint(x: bottom + 22, y: rect.maxY), CGPoint(x: bottom, y: rect.maxY),
                ])
                path.closeSubpath()
            }
        }
    }
}

struct FilmSlate: View {
    private let slate: Color = Color(white: 0.14)

    var body: some View {
        VStack(spacing: 2) {
            clapper(slant: 16).rotationEffect(.degrees(-14), anchor: .bottomLeading)
            clapper(slant: -16)
            VStack(spacing: 8) {
                Text("THE LONG TAKE").font(.system(size: 16, weight: .heavy))
                Rectangle().frame(height: 1)
                HStack {
                    field("SCENE", value: "12")
                    Rectangle().frame(width: 1)
                    field("TAKE", value: "3")
                }
            }
            .foregroundStyle(.white)
            .padding(12)
            .frame(height: 106)
            .background(slate, in: .rect(bottomLeadingRadius: 12, bottomTrailingRadius: 12))
        }
        .frame(width: 184)
        .offset(y: 18)
    }

    private func clapper(slant: CGFloat) -> some View {
        Stripes(slant: slant).fill(.white).padding(.vertical, 2).background(slate).frame(height: 24).cornerRadius(3)
    }

    private func field(_ name: String, value: String) -> some View {
        VStack(spacing: 0) {
            Text(name).font(.caption2).opacity(0.7)
            Text(value).font(.title2.bold())
        }
        .frame(maxWidth: .infinity)
    }
}
