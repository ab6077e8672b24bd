/// One side of a rectangle. Leading is left and trailing is right.
public enum Edge: Int8, CaseIterable, Hashable, Codable, Sendable {
    case top, leading, bottom, trailing

    /// A set of sides.
    public struct Set: OptionSet, Hashable, Sendable {
        public let rawValue: Int8

        public init(rawValue: Int8) { self.rawValue = rawValue }
        public init(_ edge: Edge) { rawValue = 1 << edge.rawValue }

        public static let top: Edge.Set = Edge.Set(Edge.top)
        public static let leading: Edge.Set = Edge.Set(Edge.leading)
        public static let bottom: Edge.Set = Edge.Set(Edge.bottom)
        public static let trailing: Edge.Set = Edge.Set(Edge.trailing)
        public static let horizontal: Edge.Set = [.leading, .trailing]
        public static let vertical: Edge.Set = [.top, .bottom]
        public static let all: Edge.Set = [.horizontal, .vertical]
    }
}
