import Foundation

/// Draws marks into a context whose origin is the plot's top left.
struct MarkPainter {
    let geometry: MarkGeometry
    let masks: [MarkList]

    private var scales: StyleScales { geometry.styleScales }

    func draw(_ list: MarkList, in context: GraphicsContext) {
        for item: MarkList.Item in list.items {
            switch item {
            case .mark(let index): draw(list.marks[index], in: context)
            case .series(let index): draw(list.series[index], in: context)
            case .cloud(let index): draw(list.clouds[index], in: context)
            }
        }
    }

    private func draw(_ mark: Mark, in context: GraphicsContext) {
        let style: MarkStyle = geometry.styles[mark.style]
        guard let frame: CGRect = geometry.frame(of: mark),
            let shading: GraphicsContext.Shading = shading(mark.keys, style)
        else { return }
        switch mark.form.kind {
        case .bar, .rectangle:
            let outline: Path = geometry.outline(of: mark, in: frame)
            withEffects(of: style, bounds: frame, in: context) { $0.fill(outline, with: shading) }
        case .rule:
            var path: Path = Path()
            path.move(to: frame.origin)
            path.addLine(to: CGPoint(x: frame.maxX, y: frame.maxY))
            let stroke: StrokeStyle = scales.lineStyle(mark.keys, style) ?? ChartLook.rule
            let bounds: CGRect = frame.insetBy(
                dx: frame.width > 0 ? 0 : -stroke.lineWidth / 2, dy: frame.height > 0 ? 0 : -stroke.lineWidth / 2)
            withEffects(of: style, bounds: bounds, in: context) { $0.stroke(path, with: shading, style: stroke) }
        case .sector:
            guard let outline: Path = geometry.sector(of: mark)?.path else { return }
            withEffects(of: style, bounds: outline.boundingRect, in: context) { $0.fill(outline, with: shading) }
        case .point, .line, .area:
            guard let symbol: AnyChartSymbolShape = shape(of: mark) else { return }
            withEffects(of: style, bounds: frame, in: context) { symbol.draw(in: frame, with: shading, in: $0) }
        }
    }

    private func draw(_ series: Series, in context: GraphicsContext) {
        let style: MarkStyle = geometry.styles[series.first.style]
        guard let shading: GraphicsContext.Shading = shading(series.first.keys, style) else { return }
        if series.first.form.kind == .area {
            let outline: Path = geometry.outline(ofArea: series)
            withEffects(of: style, bounds: outline.boundingRect, in: context) { $0.fill(outline, with: shading) }
        } else {
            let path: Path = geometry.path(ofLine: series)
            let stroke: StrokeStyle = scales.lineStyle(series.first.keys, style) ?? ChartLook.line
            var holes: Path = Path()
            for mark: Mark in series.decorated {
                guard let symbol: AnyChartSymbolShape = shape(of: mark), symbol.border != nil,
                    let frame: CGRect = geometry.frame(of: mark)
                else { continue }
                holes.addPath(symbol.outline(seemingToFill: frame))
            }
            withEffects(of: style, bounds: path.boundingRect, in: context) {
                var pierced: GraphicsContext = $0
                if !holes.isEmpty { pierced.clip(to: holes, options: .inverse) }
                pierced.stroke(path, with: shading, style: stroke)
            }
        }
        for mark: Mark in series.decorated { draw(mark, in: context) }
    }

    /// Draws straight from the columns. Everything that the points share is worked out once.
    private func draw(_ cloud: PointCloud, in context: GraphicsContext) {
        let style: MarkStyle = geometry.styles[cloud.template.style]
        // A gradient must still be laid over each point, but a colour can be looked up now.
        func settled(_ shading: GraphicsContext.Shading) -> GraphicsContext.Shading {
            let resolved: GraphicsContext.Shading = shading.resolved(covering: geometry.plot, in: context.environment)
            return if case .color = resolved.storage { context.resolve(resolved) } else { shading }
        }
        func column(_ role: KeyRole) -> [Double]? { cloud.keys.first { $0.role == role }?.codes }
        let (colors, sizes, symbols): ([Double]?, [Double]?, [Double]?) = (
            column(.foreground), column(.size), column(.symbol)
        )
        let palette: [GraphicsContext.Shading] =
            colors == nil ? [] : scales.foregrounds.map { settled(shading($0, style)) }
        var paint: GraphicsContext.Shading? = shading(cloud.template.keys, style).map(settled)
        var size: CGSize = scales.symbolSize(cloud.template.keys, style)
        guard var symbol: AnyChartSymbolShape = shape(of: cloud.template) else { return }
        let (x, y): (PlotScale, PlotScale) = (geometry.scales.x, geometry.scales.y)
        let offset: PlotPoint = style.offset
        var faded: GraphicsContext = context
        faded.opacity *= style.opacity
        for index: Int in cloud.xs.indices {
            let center: PlotPoint = PlotPoint(x.center(of: cloud.xs[index]), y.center(of: cloud.ys[index])) + offset
            if center.sum().isNaN { continue }
            if let code: Double = colors?[index] {
                paint =
                    scales.foregroundPlace(at: code).map { palette[$0] }
                    ?? scales.foreground(at: code).map { shading($0, style) }
            }
            if let code: Double = sizes?[index] { size = scales.symbolSize(at: code) }
            if let code: Double = symbols?[index] { symbol = scales.symbols[Int(code)] }
            if let paint { symbol.draw(in: CGRect(center: center, size: size), with: paint, in: faded) }
        }
    }

    /// Nil if the mark has no symbol, or a view for one.
    private func shape(of mark: Mark) -> AnyChartSymbolShape? {
        switch scales.symbol(mark.keys, geometry.styles[mark.style]) {
        case .shape(let shape): shape
        case .view: nil
        case nil: mark.form.kind == .point ? AnyChartSymbolShape.disc : nil
        }
    }

    private func shading(_ keys: MarkKeys, _ style: MarkStyle) -> GraphicsContext.Shading? {
        scales.foreground(keys, style).map { shading($0, style) }
    }

    private func shading(_ foreground: AnyShapeStyle, _ style: MarkStyle) -> GraphicsContext.Shading {
        style.alignsWithPlotArea ? .style(foreground, in: geometry.plot) : .style(foreground)
    }

    private func withEffects(
        of style: MarkStyle, bounds: @autoclosure () -> CGRect, in context: GraphicsContext,
        draw: (GraphicsContext) -> Void
    ) {
        var faded: GraphicsContext = context
        faded.opacity *= style.opacity
        if style.effects.isEmpty {
            draw(faded)
        } else {
            apply(style.effects[...], bounds: bounds(), in: faded, draw: draw)
        }
    }

    private func apply(
        _ effects: ArraySlice<MarkStyle.Effect>, bounds: CGRect, in context: GraphicsContext,
        draw: (GraphicsContext) -> Void
    ) {
        var context: GraphicsContext = context
        switch effects.first {
        case nil:
            return draw(context)
        case .clip(let shape, let rule):
            let path: Path = shape(CGRect(origin: .zero, size: bounds.size))
            context.clip(to: path.offsetBy(dx: bounds.minX, dy: bounds.minY), style: rule)
        case .mask(let index):
            context.clipToLayer { self.draw(masks[index], in: $0) }
        case .filter(let filter):
            // A context filters before it clips, so inner clips need a layer to come first.
            context.addFilter(filter)
            return context.drawLayer { apply(effects.dropFirst(), bounds: bounds, in: $0, draw: draw) }
        }
        apply(effects.dropFirst(), bounds: bounds, in: context, draw: draw)
    }
}

extension AnyChartSymbolShape {
    static var disc: AnyChartSymbolShape { AnyChartSymbolShape(Circle()) }

    @inline(__always)
    func draw(in frame: CGRect, with shading: GraphicsContext.Shading, in context: GraphicsContext) {
        guard frame.size.width > 0 else { return }
        if let border {
            context.stroke(outline(seemingToFill: frame), with: shading, style: border)
        } else {
            context.fill(outline(seemingToFill: frame), with: shading)
        }
    }
}
