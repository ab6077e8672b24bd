/// A picker's options side by side, with a raised plate under the selected one.
struct SegmentedControl<Selection: Hashable, Content: View>: View {
    @Environment(\.colorScheme) private var colorScheme: ColorScheme
    @State private var segments: SegmentLayout.Segments = SegmentLayout.Segments()
    @Binding var selection: Selection
    let content: Content

    var body: some View {
        SegmentLayout(selection: selection, segments: segments)
            .callAsFunction {
                RoundedRectangle(cornerRadius: 7)
                    .fill(colorScheme == .dark ? Color(.systemGray2) : Color.white)
                    .shadow(color: .black.opacity(0.12), radius: 2, y: 1)
                    .padding(2)
                content
            }
            .font(.system(size: 13, weight: .medium))
            .lineLimit(1)
            .background(Color(.tertiarySystemFill), in: RoundedRectangle(cornerRadius: 9))
            .onTapGesture { (location: CGPoint) in
                let tag: AnyHashable? = segments.starts.last { $0.x <= location.x }?.tag
                if let tag, let tapped = tag.base as? Selection { selection = tapped }
            }
    }
}

/// Gives each option an equal width. The first subview is the plate.
private struct SegmentLayout: BuiltInLayout {
    /// Where the options were last placed, for the taps.
    final class Segments {
        var starts: [(x: CGFloat, tag: AnyHashable?)] = []
    }

    let selection: AnyHashable
    let segments: Segments

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        let widest: CGFloat = subviews.dropFirst().map { $0.sizeThatFits(.unspecified).width }.max() ?? 0
        return CGSize(width: proposal.width ?? (widest + 20) * CGFloat(subviews.count - 1), height: 32)
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        let width: CGFloat = bounds.width / CGFloat(max(subviews.count - 1, 1))
        let cell: ProposedViewSize = ProposedViewSize(width: width, height: bounds.height)
        subviews[0].omit()
        segments.starts = []
        for (index, option) in subviews.dropFirst().enumerated() {
            let start: CGFloat = width * CGFloat(index)
            let center: CGPoint = CGPoint(x: bounds.minX + start + width / 2, y: bounds.midY)
            option.place(at: center, anchor: .center, proposal: cell)
            if option.tag == selection { subviews[0].place(at: center, anchor: .center, proposal: cell) }
            segments.starts.append((start, option.tag))
        }
    }
}
