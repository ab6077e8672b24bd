import Foundation

/// A mark's width, height or radius. A bare number is a fixed length in points.
public struct MarkDimension: Hashable, Sendable, ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral {
    private enum Rule: Hashable {
        case automatic
        case fixed(Double)
        case ratio(Double)
        case inset(Double)
    }

    private let rule: Rule

    private init(_ rule: Rule) {
        self.rule = rule
    }

    public init(floatLiteral value: Double) { self.init(.fixed(value.asLength)) }
    public init(integerLiteral value: Int) { self.init(.fixed(Double(value))) }

    public static let automatic: MarkDimension = MarkDimension(.automatic)
    public static func fixed(_ value: CGFloat) -> MarkDimension { MarkDimension(.fixed(Double(value.asLength))) }
    /// A share of the room that the mark has.
    public static func ratio(_ value: CGFloat) -> MarkDimension { MarkDimension(.ratio(Double(value.asLength))) }
    /// The room that the mark has, less this much at each edge.
    public static func inset(_ value: CGFloat) -> MarkDimension { MarkDimension(.inset(Double(value.asLength))) }

    func length(in room: Double, automaticRatio: Double, edges: Double = 2) -> Double {
        switch rule {
        case .automatic: room * automaticRatio
        case .fixed(let length): max(0, length)
        case .ratio(let ratio): max(0, room * ratio)
        case .inset(let inset): max(0, room - edges * inset)
        }
    }
}
