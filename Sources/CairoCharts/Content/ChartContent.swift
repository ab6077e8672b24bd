/// Marks to draw in a chart. Unlike Apple's, it is not tied to the main actor, so charts can be drawn on any thread.
public protocol ChartContent {
    associatedtype Body: ChartContent

    @ChartContentBuilder var body: Body { get }

    /// Hands the content's marks to the chart. Your own types leave this to `body`.
    func _collect(into collector: inout _MarkCollector)
}

extension ChartContent {
    public func _collect(into collector: inout _MarkCollector) {
        body._collect(into: &collector)
    }
}

/// Content that hands over its marks itself and so has no body.
public protocol _PrimitiveChartContent: ChartContent where Body == Never {}

extension _PrimitiveChartContent {
    public var body: Never { preconditionFailure("\(Self.self) has no body") }
}

extension Never: ChartContent {}

extension Optional: ChartContent where Wrapped: ChartContent {
    /// `Body` by another name. An optional is also a view, which has the names `Body` and `body` already.
    @_implements(ChartContent,Body)
    public typealias ChartBody = AnyChartContent

    /// `body` by another name.
    @_implements(ChartContent,body)
    public var chartBody: AnyChartContent { AnyChartContent(parts: map { [$0] } ?? []) }

    public func _collect(into collector: inout _MarkCollector) {
        self?._collect(into: &collector)
    }
}

/// Chart content of any type.
public struct AnyChartContent: _PrimitiveChartContent {
    let parts: [any ChartContent]

    public init(_ content: any ChartContent) {
        parts = [content]
    }

    public init(erasing content: some ChartContent) {
        parts = [content]
    }

    init(parts: [any ChartContent]) {
        self.parts = parts
    }

    public func _collect(into collector: inout _MarkCollector) {
        let outer: MarkID = collector.id
        for index: Int in parts.indices {
            collector.id = outer.appending(index)
            parts[index]._collect(into: &collector)
        }
        collector.id = outer
    }
}

@resultBuilder
public struct ChartContentBuilder {
    public static func buildExpression<Content: ChartContent>(_ content: Content) -> Content { content }

    public static func buildBlock<Content: ChartContent>(_ content: Content) -> Content { content }

    @_disfavoredOverload
    public static func buildBlock(_ parts: any ChartContent...) -> AnyChartContent { AnyChartContent(parts: parts) }

    public static func buildOptional<Content: ChartContent>(_ content: Content?) -> Content? { content }

    public static func buildEither<First: ChartContent, Second: ChartContent>(first: First)
        -> BuilderConditional<First, Second>
    {
        .first(first)
    }

    public static func buildEither<First: ChartContent, Second: ChartContent>(second: Second)
        -> BuilderConditional<First, Second>
    {
        .second(second)
    }

    public static func buildLimitedAvailability(_ content: some ChartContent) -> AnyChartContent {
        AnyChartContent(content)
    }
}

/// The branch that an `if` or `switch` took in a chart's content.
public enum BuilderConditional<First: ChartContent, Second: ChartContent>: _PrimitiveChartContent {
    case first(First)
    case second(Second)

    public func _collect(into collector: inout _MarkCollector) {
        switch self {
        case .first(let content): content._collect(into: &collector)
        case .second(let content): content._collect(into: &collector)
        }
    }
}

/// Groups marks so that one modifier applies to them all.
public struct Plot<Content: ChartContent>: ChartContent {
    public let body: Content

    public init(@ChartContentBuilder content: () -> Content) {
        body = content()
    }
}
