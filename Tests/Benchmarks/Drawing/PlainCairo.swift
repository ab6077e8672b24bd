import CCairo
import CanvasGraphics
import CanvasRaster

/// Draws a scene with Cairo's own calls and defaults, and saves it with Cairo's PNG writer.
final class PlainCairo {
    private let scene: Scene
    private let surface: OpaquePointer
    private let cairo: OpaquePointer
    private let image: OpaquePointer?
    private(set) lazy var pango: PlainPango = PlainPango(cairo)

    /// Draws on pixels, unless it is given a document to take over.
    init(_ scene: Scene, document: OpaquePointer? = nil) {
        self.scene = scene
        surface = document ?? cairo_image_surface_create(CAIRO_FORMAT_ARGB32, Int32(scene.width), Int32(scene.height))
        cairo = cairo_create(surface)
        image = scene.image?.withPixels { pixels in
            cairo_image_surface_create_for_data(
                UnsafeMutableRawPointer(pixels.base).assumingMemoryBound(to: UInt8.self), CAIRO_FORMAT_ARGB32,
                Int32(pixels.width), Int32(pixels.height), Int32(4 * pixels.stride))
        }
        cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND)
    }

    deinit {
        cairo_surface_finish(surface)
        cairo_destroy(cairo)
        cairo_surface_destroy(surface)
        cairo_surface_destroy(image)
    }

    var pixels: PixelBuffer {
        let base: UnsafeMutableRawPointer = UnsafeMutableRawPointer(cairo_image_surface_get_data(surface))
        return PixelBuffer(
            base: base.assumingMemoryBound(to: UInt32.self), width: scene.width, height: scene.height,
            stride: Int(cairo_image_surface_get_stride(surface)) / 4)
    }

    func save(to path: String) { Self.save(surface, to: path) }

    /// Saves the scene's image, for the other peers to load.
    func saveImage(to path: String) { if let image { Self.save(image, to: path) } }

    private static func save(_ surface: OpaquePointer, to path: String) {
        precondition(cairo_surface_write_to_png(surface, path) == CAIRO_STATUS_SUCCESS, "cannot write \(path)")
    }

    func draw(_ items: [Scene.Item]) {
        cairo_reset_clip(cairo)
        setColor(scene.background.isEmpty ? [0, 0, 0, 0] : scene.background)
        cairo_set_operator(cairo, CAIRO_OPERATOR_SOURCE)
        cairo_paint(cairo)
        var clip: [Double]?
        for item in items {
            if item.clip != clip, let circle: [Double] = item.clip {
                cairo_reset_clip(cairo)
                cairo_arc(cairo, circle[0], circle[1], circle[2], 0, 2 * .pi)
                cairo_clip(cairo)
                clip = circle
            }
            if item.isLayer { drawInGroup(item) } else { draw(item) }
        }
        cairo_surface_flush(surface)
    }

    /// The group is clipped to its content first, as a careful user of Cairo would do.
    private func drawInGroup(_ item: Scene.Item) {
        var (left, top, right, bottom): (Double, Double, Double, Double) = (0, 0, 0, 0)
        addPath(item)
        cairo_path_extents(cairo, &left, &top, &right, &bottom)
        cairo_new_path(cairo)
        cairo_save(cairo)
        cairo_set_operator(cairo, CAIRO_OPERATOR_OVER)
        cairo_rectangle(
            cairo, Double(Int(left) - 1), Double(Int(top) - 1), Double(Int(right - left) + 4),
            Double(Int(bottom - top) + 4))
        cairo_clip(cairo)
        cairo_push_group(cairo)
        draw(item)
        cairo_pop_group_to_source(cairo)
        cairo_paint_with_alpha(cairo, 0.5)
        cairo_restore(cairo)
    }

    private func draw(_ item: Scene.Item) {
        let blend: cairo_operator_t =
            switch item.blend {
            case .normal: CAIRO_OPERATOR_OVER
            case .plus: CAIRO_OPERATOR_ADD
            case .screen: CAIRO_OPERATOR_SCREEN
            case .multiply: CAIRO_OPERATOR_MULTIPLY
            case .overlay: CAIRO_OPERATOR_OVERLAY
            case .softLight: CAIRO_OPERATOR_SOFT_LIGHT
            }
        cairo_set_operator(cairo, blend)
        if let ramp: Scene.Ramp = item.gradient { setGradient(ramp) } else { setColor(item.color) }
        if item.shape == .text { return pango.show(item) }
        if item.shape == .sprite { return drawSprite(item.numbers) }
        addPath(item)
        guard item.strokeWidth > 0 else { return cairo_fill(cairo) }
        cairo_set_line_width(cairo, item.strokeWidth)
        cairo_set_dash(cairo, item.dash, Int32(item.dash.count), 0)
        cairo_stroke(cairo)
    }

    private func drawSprite(_ n: [Double]) {
        cairo_save(cairo)
        cairo_translate(cairo, n[0], n[1])
        cairo_rotate(cairo, n[4])
        cairo_scale(
            cairo, n[2] / Double(cairo_image_surface_get_width(image)),
            n[3] / Double(cairo_image_surface_get_height(image)))
        cairo_set_source_surface(cairo, image, 0, 0)
        cairo_paint(cairo)
        cairo_restore(cairo)
    }

    private func setColor(_ color: [Double]) { cairo_set_source_rgba(cairo, color[0], color[1], color[2], color[3]) }

    private func setGradient(_ ramp: Scene.Ramp) {
        let n: [Double] = ramp.numbers
        let pattern: OpaquePointer =
            ramp.kind == .linear
            ? cairo_pattern_create_linear(n[0], n[1], n[2], n[3])
            : cairo_pattern_create_radial(n[0], n[1], 0, n[0], n[1], n[2])
        for (index, color) in ramp.samples.enumerated() {
            let location: Double = Double(index) / Double(ramp.samples.count - 1)
            cairo_pattern_add_color_stop_rgba(pattern, location, color[0], color[1], color[2], color[3])
        }
        cairo_set_source(cairo, pattern)
        cairo_pattern_destroy(pattern)
    }

    private func addPath(_ item: Scene.Item) {
        let n: [Double] = item.numbers
        switch item.shape {
        case .circle, .addedCircle: cairo_arc(cairo, n[0], n[1], n[2], 0, 2 * .pi)
        case .rectangle: cairo_rectangle(cairo, n[0], n[1], n[2], n[3])
        case .ellipse:
            cairo_save(cairo)
            cairo_translate(cairo, n[0], n[1])
            cairo_scale(cairo, n[2], n[3])
            cairo_arc(cairo, 0.5, 0.5, 0.5, 0, 2 * .pi)
            cairo_restore(cairo)
        case .text, .sprite: preconditionFailure("only shapes have a path")
        case .roundedRectangle:
            for corner in 0..<4 {
                let x: Double = corner == 0 || corner == 3 ? n[0] + n[2] - n[4] : n[0] + n[4]
                let y: Double = corner < 2 ? n[1] + n[3] - n[4] : n[1] + n[4]
                cairo_arc(cairo, x, y, n[4], Double(corner) * .pi / 2, Double(corner + 1) * .pi / 2)
            }
            cairo_close_path(cairo)
        case .polygon, .polyline:
            for index in stride(from: 0, to: n.count, by: 2) { cairo_line_to(cairo, n[index], n[index + 1]) }
            if item.shape == .polygon { cairo_close_path(cairo) }
        case .curve:
            cairo_move_to(cairo, n[0], n[1])
            for i in stride(from: 2, to: n.count, by: 6) {
                cairo_curve_to(cairo, n[i], n[i + 1], n[i + 2], n[i + 3], n[i + 4], n[i + 5])
            }
        }
    }
}
