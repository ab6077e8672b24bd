import BenchmarkSupport
import CairoCanvas

/// Times the features that no peer draws alike, each on 80-point squares, in every output.
func benchmarkFeatures(in folder: String) throws {
    let table: ResultTable = ResultTable(
        "Other features, CPU ms a finished 1920×1080 picture",
        columns: ["Feature", "20 as PNG", "200 as PNG", "20 as PDF", "200 as PDF", "20 as SVG", "200 as SVG"])
    for (name, draw) in try features() {
        let costs: [Double] = try ["png", "pdf", "svg"].flatMap { format in
            try [20, 200].map { count in
                let timeline: Timeline = Timeline(
                    size: CGSize(width: 1920, height: 1080), framesPerSecond: 1, duration: 1
                ) {
                    context, _, _ in
                    for index in 0..<count {
                        var copy: GraphicsContext = context
                        copy.translateBy(x: Double(index * 397 % 1840) + 0.3, y: Double(index * 211 % 1000) + 0.6)
                        draw(&copy)
                    }
                }
                return try milliseconds(runs: 3) {
                    _ = try timeline.write(to: "\(folder)/picture.\(format)", options: RenderOptions(jobs: 1))
                }
            }
        }
        table.add([name] + costs.map(figure))
    }
}

private func features() throws -> [(String, @Sendable (inout GraphicsContext) -> Void)] {
    let square: CGRect = CGRect(x: 0, y: 0, width: 80, height: 80)
    let (card, disc): (Path, Path) = (Path(roundedRect: square, cornerRadius: 12), Path(ellipseIn: square))
    let colors: Gradient = Gradient(colors: [.yellow, .red, .blue])
    let tile: Bitmap = try Bitmap(width: 16, height: 16) {
        Bitmap.Pixel(red: UInt8(16 * $0), green: UInt8(16 * $1), blue: 99)
    }
    let tilt: ProjectionTransform = {
        var tilt: ProjectionTransform = ProjectionTransform()
        tilt.m13 = 0.003
        return tilt
    }()

    func filtered(_ filters: GraphicsContext.Filter...) -> @Sendable (inout GraphicsContext) -> Void {
        { context in
            for filter in filters { context.addFilter(filter) }
            context.drawLayer { $0.fill(card, with: .style(colors)) }
        }
    }

    return [
        ("Linear gradient, on a stroke", { $0.stroke(disc, with: .style(colors), lineWidth: 8) }),
        ("Elliptical gradient", { $0.fill(card, with: .style(.ellipticalGradient(colors))) }),
        ("Angular gradient", { $0.fill(disc, with: .style(.conicGradient(colors))) }),
        ("Tiled image", { $0.fill(card, with: .tiledImage(Image(tile))) }),
        ("Material", { $0.fill(card, with: .style(.thinMaterial)) }),
        ("Aliased fill", { $0.fill(disc, with: .color(.blue), style: FillStyle(antialiased: false)) }),
        (
            "Inverse clip",
            { context in
                context.clip(to: disc, options: .inverse)
                context.fill(card, with: .color(.blue))
            }
        ),
        (
            "Mask",
            { context in
                context.clipToLayer { $0.fill(disc, with: .style(Gradient(colors: [.black, .clear]))) }
                context.fill(card, with: .color(.blue))
            }
        ),
        ("Colour filter", filtered(.hueRotation(.degrees(70)))),
        ("Blur and threshold", filtered(.alphaThreshold(min: 0.5), .blur(radius: 6))),
        ("Shadow", filtered(.shadow(radius: 6, y: 3))),
        ("Perspective", filtered(.projectionTransform(tilt))),
        (
            "Raw Cairo",
            { context in
                context.withCairoContext { cairo in
                    cairo_arc(cairo, 40, 40, 40, 0, 2 * .pi)
                    cairo_fill(cairo)
                }
            }
        ),
    ]
}
