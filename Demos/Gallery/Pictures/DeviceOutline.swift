import CairoCanvas

/// A line from the bottom left to the top right, with a gap in its middle.
struct Diagonal: InsettableShape {
    var gap: CGFloat
    var insetAmount: CGFloat = 0

    func inset(by amount: CGFloat) -> Diagonal { Diagonal(gap: gap, insetAmount: insetAmount + amount) }

    func path(in rect: CGRect) -> Path {
        let box: CGRect = rect.insetBy(dx: insetAmount, dy: insetAmount)
        let line: Path = Path { $0.addLines([CGPoint(x: box.minX, y: box.maxY), CGPoint(x: box.maxX, y: box.minY)]) }
        let share: CGFloat = gap / hypot(box.width, box.height) / 2
        var path: Path = line.trimmedPath(from: 0, to: 0.5 - share)
        path.addPath(line.trimmedPath(from: 0.5 + share, to: 1))
        return path
    }
}

struct DeviceOutline: View {
    var body: some View {
        RoundedRectangle(cornerRadius: 22)
            .strokeBorder(lineWidth: 5)
            .overlay(alignment: .top) { Capsule().frame(width: 32, height: 9).padding(.top, 11) }
            .overlay {
                Diagonal(gap: 44).inset(by: 16).stroke(.blue, style: StrokeStyle(lineWidth: 2, lineCap: .round))
                Text("6.1″").font(.title3.weight(.semibold)).foregroundStyle(.blue)
            }
            .frame(width: 104, height: 204)
    }
}
