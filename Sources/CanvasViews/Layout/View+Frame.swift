extension View {
    /// Gives the view a fixed size. A negative length counts as zero, and an infinite or NaN one as none.
    @inlinable
    public func frame(width: CGFloat? = nil, height: CGFloat? = nil, alignment: Alignment = .center) -> some View {
        modifier(_FixedFrame(width: width, height: height, alignment: alignment))
    }

    /// Keeps the view's size within limits.
    public func frame(
        minWidth: CGFloat? = nil, idealWidth: CGFloat? = nil, maxWidth: CGFloat? = nil, minHeight: CGFloat? = nil,
        idealHeight: CGFloat? = nil, maxHeight: CGFloat? = nil, alignment: Alignment = .center
    ) -> some View {
        modifier(
            _FlexibleFrame(
                width: LengthLimits(minimum: minWidth, ideal: idealWidth, maximum: maxWidth),
                height: LengthLimits(minimum: minHeight, ideal: idealHeight, maximum: maxHeight), alignment: alignment))
    }

    @available(*, deprecated, message: "Pass one or more lengths.")
    public func frame() -> some View { self }
}

private func validLength(_ length: CGFloat?) -> CGFloat? { length.flatMap { $0.isFinite ? $0.nonNegative : nil } }

/// The modifier of `frame(width:height:alignment:)`.
@_documentation(visibility: internal)
public struct _FixedFrame: LayoutModifier {
    let width: CGFloat?
    let height: CGFloat?
    let alignment: Alignment

    @usableFromInline init(width: CGFloat?, height: CGFloat?, alignment: Alignment) {
        (self.width, self.height, self.alignment) = (validLength(width), validLength(height), alignment)
    }

    func childProposal(_ proposal: ProposedViewSize, _ child: Element) -> ProposedViewSize {
        ProposedViewSize(width: width ?? proposal.width, height: height ?? proposal.height)
    }

    func size(_ proposal: ProposedViewSize, _ child: Element) -> CGSize {
        if let width, let height { return CGSize(width: width, height: height) }
        let size: CGSize = child.size(childProposal(proposal, child))
        return CGSize(width: width ?? size.width, height: height ?? size.height)
    }

    func childOrigin(in size: CGSize, _ child: ViewDimensions) -> CGPoint {
        child.origin(in: ViewDimensions(size: size), alignment)
    }

    func spacing(_ child: Element) -> ViewSpacing { height == nil ? child.spacing : child.spacing.awayFromText }
}

struct LengthLimits: Equatable {
    let minimum: CGFloat?
    let ideal: CGFloat?
    let maximum: CGFloat?

    init(minimum: CGFloat?, ideal: CGFloat?, maximum: CGFloat?) {
        let least: CGFloat? = validLength(minimum)
        self.minimum = least
        self.ideal = validLength(ideal)
        self.maximum = maximum.flatMap { $0.isNaN ? nil : max($0, least ?? 0) }
    }

    var isEmpty: Bool { minimum == nil && ideal == nil && maximum == nil }

    func clamp(_ length: CGFloat) -> CGFloat { min(max(length, minimum ?? 0), maximum ?? .infinity) }

    func bound(passedBy length: CGFloat) -> CGFloat? { clamp(length) == length ? nil : clamp(length) }

    func offer(_ proposal: CGFloat?) -> CGFloat? { (proposal ?? ideal).map(clamp) }

    func length(_ proposal: CGFloat?, child: CGFloat) -> CGFloat {
        guard let offer: CGFloat = offer(proposal) else { return clamp(child) }
        if proposal == nil { return offer }
        switch (minimum, maximum) {
        case (.some, .some): return offer
        case (.none, .some): return clamp(max(offer, child))
        case (.some, .none): return clamp(min(offer, child))
        case (.none, .none): return child
        }
    }
}

/// The modifier of a frame with limits.
@_documentation(visibility: internal)
public struct _FlexibleFrame: LayoutModifier {
    let width: LengthLimits
    let height: LengthLimits
    let alignment: Alignment

    func childProposal(_ proposal: ProposedViewSize, _ child: Element) -> ProposedViewSize {
        var offer: ProposedViewSize = ProposedViewSize(
            width: width.offer(proposal.width), height: height.offer(proposal.height))
        // A child whose ideal length is out of bounds is offered the bound, so that text wraps to it.
        if offer.width == nil { offer.width = width.bound(passedBy: child.size(offer).width) }
        if offer.height == nil { offer.height = height.bound(passedBy: child.size(offer).height) }
        return offer
    }

    func size(_ proposal: ProposedViewSize, _ child: Element) -> CGSize {
        let size: CGSize = child.size(childProposal(proposal, child))
        return CGSize(
            width: width.length(proposal.width, child: size.width),
            height: height.length(proposal.height, child: size.height))
    }

    func childOrigin(in size: CGSize, _ child: ViewDimensions) -> CGPoint {
        child.origin(in: ViewDimensions(size: size), alignment)
    }

    func spacing(_ child: Element) -> ViewSpacing { height.isEmpty ? child.spacing : child.spacing.awayFromText }
}

extension ViewSpacing {
    /// The spacing of a frame whose top and bottom no longer touch the text inside it.
    fileprivate var awayFromText: ViewSpacing {
        var result: ViewSpacing = self
        if case .text = self[.top] { result[.top] = .standard }
        if case .text = self[.bottom] { result[.bottom] = .standard }
        return result
    }
}
