import SwiftUI

/// Tests change a preview through the environment.
let swatchWidth: CGFloat = ProcessInfo.processInfo.environment["WIDTH"].flatMap(Double.init).map { CGFloat($0) } ?? 30

@Observable final class Palette {
    var color: Color = .deepSea
}

struct Swatch: View {
    @State private var palette: Palette = Palette()

    var body: some View { Rectangle().fill(palette.color).frame(width: checked(swatchWidth), height: 20) }

    /// Traps for a width of 0, overflows the stack for one below that, and hangs for 999.
    private func checked(_ width: CGFloat) -> CGFloat {
        precondition(width != 0, "no width")
        while width == 999 { usleep(1000) }
        return width > 0 ? width : checked(width - 1) + 1
    }
}

#Preview { Swatch() }

#Preview("Snug", traits: .sizeThatFitsLayout) { Swatch().padding(5) }

#Preview("Broken") { Image("absent") }

@available(iOS 18, *)
#Preview("Growing/Wide", traits: .fixedLayout(width: 40, height: 8)) {
    @Previewable @State var width: CGFloat = [4, 8]
        .reduce(0, +)
    @Previewable @Environment(\.colorScheme) var scheme
    Rectangle().fill(scheme == .dark ? Color(.Accents._2NdURL) : Color("Deep Sea Color"))
        .frame(width: width)
        .onAppear { withAnimation(.linear(duration: 1)) { width = 40 } }
}

#Preview("Snug", traits: .landscapeLeft) {
    Text(Date.now, format: .dateTime).foregroundStyle(.deepSea).background(Color(uiColor: .deepSea).opacity(0.1))
}

struct Swatch_Previews: PreviewProvider {
    static var previews: some View {
        Swatch().previewLayout(.sizeThatFits).previewDisplayName("Bare")
        Color.black.previewLayout(.fixed(width: 7, height: 9))
    }
}
