import CanvasViews
import Testing

struct StackTests {
    @Test func servesTheLeastFlexibleFirst() throws {
        try expectFrames([0, 0, 80, 100], [80, 0, 50, 100], [130, 45, 70, 10]) {
            HStack(spacing: 0) {
                filler
                Color.black.frame(minWidth: 20, maxWidth: 50).probed
                box(70, 10)
            }
        }
    }

    @Test func spacesByEightAndCentresTheRoot() throws {
        try expectFrames([90, 31, 20, 10], [80, 49, 40, 20]) {
            box(20, 10)
            box(40, 20)
        }
    }

    @Test func priorityHoldsBackOnlyTheMinimumOfTheRest() throws {
        try expectFrames([0, 0, 30, 100], [40, 0, 160, 100]) {
            HStack(spacing: 10) {
                Color.black.frame(minWidth: 30).probed
                filler.layoutPriority(1)
            }
        }
    }

    @Test func amongUnboundedViewsTheLargerMinimumGoesFirst() throws {
        try expectFrames([0, 0, 50, 100], [50, 0, 150, 100]) {
            HStack(spacing: 0) {
                filler
                Color.black.frame(minWidth: 150).probed
            }
        }
    }

    @Test func overflowsEvenly() throws {
        try expectFrames([-50, 45, 150, 10], [100, 45, 150, 10]) {
            HStack(spacing: 0) { ForEach(0..<2) { _ in box(150, 10) } }
        }
    }

    @Test func spacersTakeWhatIsLeftAndNoDefaultSpacing() throws {
        func row(spacing: CGFloat?) -> some View {
            HStack(spacing: spacing) {
                box(20, 10)
                Spacer().probed
                box(30, 10)
            }
        }
        try expectFrames([0, 45, 20, 10], [20, 50, 150, 0], [170, 45, 30, 10]) { row(spacing: nil) }
        try expectFrames([66, 45, 20, 10], [91, 50, 8, 0], [104, 45, 30, 10]) { row(spacing: 5).fixedSize() }
    }

    @Test func withNoCrossProposalViewsGetTheStacksOwnSize() throws {
        try expectFrames([0, 35, 160, 30], [160, 35, 40, 30]) {
            HStack(spacing: 0) {
                filler
                box(40, 30)
            }
            .fixedSize(horizontal: false, vertical: true)
        }
    }

    @Test func dividersRunAcrossTheirStack() throws {
        try expectFrames([99.5, 0, 1, 100]) { HStack { Divider().probed } }
        try expectFrames([0, 49.5, 200, 1]) { Divider().probed }
    }

    @Test func guidesShiftViewsAndWidenTheStack() throws {
        try expectFrames([90, 40, 30, 10], [80, 50, 20, 10]) {
            VStack(alignment: .leading, spacing: 0) {
                box(30, 10)
                box(20, 10).alignmentGuide(.leading) { $0.width / 2 }
            }
        }
    }

    private enum Seam: AlignmentID {
        static func defaultValue(in context: ViewDimensions) -> CGFloat { context[.bottom] }
    }

    @Test func customGuidesReachThroughNestedStacks() throws {
        let seam: VerticalAlignment = VerticalAlignment(Seam.self)
        try expectFrames([90, 45, 10, 10], [100, 35, 10, 20], [100, 55, 10, 10]) {
            HStack(alignment: seam, spacing: 0) {
                box(10, 10)
                VStack(spacing: 0) {
                    box(10, 20)
                    box(10, 10).alignmentGuide(seam) { $0[.top] }
                }
            }
        }
    }

    @Test func zStackOffersItsOwnSizeWhenItPlaces() throws {
        try expectFrames([70, 30, 60, 40], [70, 30, 60, 40], [120, 60, 10, 10]) {
            ZStack(alignment: .bottomTrailing) {
                filler
                box(60, 40)
                box(10, 10)
            }
            .fixedSize()
        }
    }

    @Test func modifiersOnAGroupApplyToEachView() throws {
        try expectFrames([85, 45, 10, 10], [105, 45, 10, 10]) {
            HStack(spacing: 0) {
                Group {
                    box(10, 10)
                    EmptyView()
                    box(10, 10)
                }
                .padding(5)
            }
        }
    }

    @Test func emptyContainersHaveNoSize() throws {
        try expectFrames([100, 50, 0, 0]) { HStack {}.probed }
        try expectFrames([100, 50, 0, 0]) { ZStack {}.probed }
        try expectFrames([100, 50, 0, 0]) { Grid {}.probed }
        try expectFrames([0, 50, 200, 0]) { LazyVGrid(columns: []) {}.probed }
    }

    @Test func showsTheFirstViewThatFits() throws {
        let stage: Stage = try Stage {
            ViewThatFits { ForEach([120.0, 60, 20], id: \.self) { Color.black.frame(width: $0, height: 10) } }
        }
        expectEqual(try stage.ink(), [20, 45, 60, 10])
    }

    private struct Diagonal: Layout {
        enum Step: LayoutValueKey { static let defaultValue: CGFloat = 10 }

        let log: Log<ProposedViewSize>

        func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
            log.add(proposal)
            return proposal.replacingUnspecifiedDimensions()
        }

        func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
            for subview: LayoutSubview in subviews.dropLast() {
                let step: CGFloat = subview[Step.self]
                subview.place(
                    at: CGPoint(x: bounds.minX + step, y: bounds.minY + step), anchor: .center, proposal: .zero)
            }
        }
    }

    @Test func customLayoutsReadValuesAndLeaveTheRestCentred() throws {
        try expectFrames([8, 8, 4, 4], [28, 28, 4, 4], [98, 48, 4, 4]) {
            AnyLayout(Diagonal(log: Log())) {
                box(4, 4)
                box(4, 4).layoutValue(key: Diagonal.Step.self, value: 30)
                box(4, 4)
            }
        }
    }

    @Test func deepStacksAskTheInnermostViewOnlyAFewTimes() throws {
        let log: Log<ProposedViewSize> = Log()
        var view: AnyView = AnyView(Diagonal(log: log) {})
        for level: Int in 0..<30 {
            let layout: AnyLayout =
                level.isMultiple(of: 2) ? AnyLayout(HStackLayout(spacing: 0)) : AnyLayout(VStackLayout(spacing: 0))
            view = AnyView(
                layout {
                    Color.black.frame(width: 2, height: 2)
                    view
                })
        }
        try Stage { view }.picture()
        #expect((1...9).contains(log.entries.count))
    }

    @Test func aSafeAreaInsetTakesItsSpaceFromTheView() throws {
        try expectFrames([0, 0, 200, 72], [75, 80, 50, 20]) { filler.safeAreaInset(edge: .bottom) { box(50, 20) } }
        try expectFrames([0, 0, 50, 20], [50, 0, 150, 100]) {
            filler.safeAreaInset(edge: .leading, alignment: .top, spacing: 0) { box(50, 20) }
        }
    }

    /// Puts its first view at the left, and hands the rest to a row at the right.
    private struct Split: Layout {
        func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
            proposal.replacingUnspecifiedDimensions()
        }

        func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
            subviews[[0]][0].place(at: bounds.origin, proposal: proposal)
            let rest: Subviews = subviews[1...]
            HStackLayout(spacing: 0).placeSubviews(
                in: bounds.offsetBy(dx: 100, dy: 0), proposal: proposal, subviews: rest, cache: &cache)
        }
    }

    @Test func aSliceOfSubviewsIsSubviews() throws {
        try expectFrames([0, 0, 10, 10], [100, 0, 10, 10], [110, 0, 10, 10]) {
            Split { ForEach(0..<3) { _ in box(10, 10) } }
        }
    }
}
