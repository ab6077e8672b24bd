import Foundation

/// A type that holds previews. Name it in `Previews.runCommandLine(providers:)` to draw them.
@MainActor @preconcurrency
public protocol PreviewProvider {
    associatedtype Previews: View

    @ViewBuilder static var previews: Previews { get }
}

public enum PreviewLayout: Sendable {
    case device
    case sizeThatFits
    case fixed(width: CGFloat, height: CGFloat)
}

public struct PreviewDevice: RawRepresentable, ExpressibleByStringLiteral, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }
    public init(stringLiteral: String) { rawValue = stringLiteral }
}

public enum InterfaceOrientation: CaseIterable, Hashable, Sendable {
    case portrait, portraitUpsideDown, landscapeLeft, landscapeRight
}

extension View {
    public func previewLayout(_ value: PreviewLayout) -> some View { layoutValue(key: LayoutKey.self, value: value) }
    public func previewDisplayName(_ value: String?) -> some View { layoutValue(key: NameKey.self, value: value) }

    public func previewInterfaceOrientation(_ value: InterfaceOrientation) -> some View {
        layoutValue(key: LandscapeKey.self, value: value == .landscapeLeft || value == .landscapeRight)
    }

    /// There is only one device.
    public func previewDevice(_ value: PreviewDevice?) -> some View { self }
}

private enum LayoutKey: LayoutValueKey { static let defaultValue: PreviewLayout = .device }
private enum NameKey: LayoutValueKey { static let defaultValue: String? = nil }
private enum LandscapeKey: LayoutValueKey { static let defaultValue: Bool = false }

extension PreviewProvider {
    /// One preview for each of the views that `previews` lists.
    static func separatePreviews(options: RenderOptions) throws -> [_Preview] {
        var found: [_Preview] = []
        let survey: Choice = Choice(index: nil) { (subviews: LayoutSubviews) in
            found = subviews.enumerated().map { index, subview in
                _Preview(
                    name: subview[NameKey.self], layout: subview[LayoutKey.self],
                    isLandscape: subview[LandscapeKey.self]
                ) {
                    Choice(index: index).callAsFunction { previews }
                }
            }
        }
        _ = try ViewHost(for: .timeline(startDate: options.startDate, taps: []), page: options.provisionalPage()) {
            survey { previews }
        }
        .size(proposing: .unspecified)
        return found
    }
}

/// Shows one of its subviews, and no other.
private struct Choice: Layout {
    let index: Int?
    var report: (LayoutSubviews) -> Void = { _ in }

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
        report(subviews)
        return subviews.enumerated().first { $0.offset == index }?.element.sizeThatFits(proposal) ?? .zero
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
        for (position, subview) in subviews.enumerated() {
            if position == index { subview.place(at: bounds.origin, proposal: proposal) } else { subview.omit() }
        }
    }
}
