import CairoCanvas
import Testing

struct ViewFuzzTests {
    @Test func viewsWithHostileNumbersLeaveTheirOverlayUnharmed() throws {
        try Fuzzer.run("views", cases: 80) { fuzzer in
            let corner: Path = Path(CGRect(x: 0, y: 0, width: 3, height: 3))
            let content: some View = Color.white
                .overlay(view(&fuzzer, depth: 0))
                .overlay(corner.fill(Color(red: 0, green: 0, blue: 1)))
            let bitmap: Bitmap = try ImageRenderer(content: content, size: CGSize(width: 48, height: 48)).bitmap()
            #expect(bitmap[1, 1] == Bitmap.Pixel(red: 0, green: 0, blue: 255, alpha: 255), fuzzer.label)
        }
    }

    private func view(_ fuzzer: inout Fuzzer, depth: Int) -> AnyView {
        var result: AnyView = depth < 2 && fuzzer.oneIn(2) ? container(&fuzzer, depth: depth + 1) : leaf(&fuzzer)
        for _ in 0..<fuzzer.integer(0...3) { result = modified(result, &fuzzer) }
        return result
    }

    private func leaf(_ fuzzer: inout Fuzzer) -> AnyView {
        switch fuzzer.pick(["color", "text", "spacer", "ring", "border"]) {
        case "color": AnyView(fuzzer.color())
        case "text": AnyView(Text(verbatim: "two words").kerning(fuzzer.length(0...2)).lineSpacing(fuzzer.length()))
        case "spacer": AnyView(Spacer(minLength: fuzzer.length()))
        case "ring": AnyView(Circle().trim(to: fuzzer.length(0...1)).stroke(Color.red, style: fuzzer.strokeStyle()))
        default: AnyView(RoundedRectangle(cornerRadius: fuzzer.length()).strokeBorder(lineWidth: fuzzer.length(0...5)))
        }
    }

    private func container(_ fuzzer: inout Fuzzer, depth: Int) -> AnyView {
        let children: [AnyView] = (0..<fuzzer.integer(0...3)).map { _ in view(&fuzzer, depth: depth) }
        let content: some View = ForEach(children.indices, id: \.self) { children[$0] }
        let spacing: CGFloat = fuzzer.length(0...9)
        switch fuzzer.pick(["row", "column", "pile", "grid", "adaptive"]) {
        case "row": return AnyView(HStack(alignment: .firstTextBaseline, spacing: spacing) { content })
        case "column": return AnyView(VStack(spacing: spacing) { content })
        case "pile": return AnyView(ZStack { content })
        case "grid": return AnyView(Grid(horizontalSpacing: spacing) { GridRow { content } })
        default:
            let column: GridItem = GridItem(.adaptive(minimum: fuzzer.length()), spacing: spacing)
            return AnyView(LazyVGrid(columns: [column]) { content })
        }
    }

    private enum Change: CaseIterable {
        case frame, flexibleFrame, padding, aspectRatio, fixedSize, position, priority, offset, scale, tilt, shadow,
            clip
    }

    private func modified(_ view: AnyView, _ fuzzer: inout Fuzzer) -> AnyView {
        switch fuzzer.pick(Change.allCases) {
        case .frame: AnyView(view.frame(width: fuzzer.length(), height: fuzzer.length()))
        case .flexibleFrame: AnyView(view.frame(minWidth: fuzzer.length(), maxHeight: fuzzer.length()))
        case .padding: AnyView(view.padding(fuzzer.length(0...9)))
        case .aspectRatio: AnyView(view.aspectRatio(fuzzer.length(0.5...2), contentMode: fuzzer.pick([.fit, .fill])))
        case .fixedSize: AnyView(view.fixedSize())
        case .position: AnyView(view.position(fuzzer.point()))
        case .priority: AnyView(view.layoutPriority(fuzzer.fraction()).zIndex(fuzzer.fraction()))
        case .offset: AnyView(view.offset(x: fuzzer.length(-9...9)))
        case .scale: AnyView(view.scaleEffect(fuzzer.length(0...2)))
        case .tilt:
            AnyView(
                view.rotation3DEffect(fuzzer.angle(), axis: (1, fuzzer.length(), 0), perspective: fuzzer.length(0...1)))
        case .shadow: AnyView(view.shadow(radius: fuzzer.length(0...4)))
        case .clip: AnyView(view.cornerRadius(fuzzer.length()))
        }
    }
}
