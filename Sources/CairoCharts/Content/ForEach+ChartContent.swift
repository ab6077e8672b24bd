extension ForEach: ChartContent where Content: ChartContent {
    @_implements(ChartContent,Body)
    public typealias ChartBody = AnyChartContent

    @_implements(ChartContent,body)
    public var chartBody: AnyChartContent { AnyChartContent(parts: data.map(content)) }

    // Marks keep no state, so identity plays no part and equal ids do no harm.
    public func _collect(into collector: inout _MarkCollector) {
        for element: Data.Element in data { content(element)._collect(into: &collector) }
    }
}

extension ForEach where Content: ChartContent {
    public init(
        _ data: Data, id: KeyPath<Data.Element, ID>, @ChartContentBuilder content: @escaping (Data.Element) -> Content
    ) {
        self.init(data: data, id: { $0[keyPath: id] }, content: content)
    }

    public init(_ data: Data, @ChartContentBuilder content: @escaping (Data.Element) -> Content)
    where Data.Element: Identifiable, ID == Data.Element.ID {
        self.init(data: data, id: { $0.id }, content: content)
    }

    public init(_ data: Range<Int>, @ChartContentBuilder content: @escaping (Int) -> Content)
    where Data == Range<Int>, ID == Int {
        self.init(data: data, id: { $0 }, content: content)
    }
}
