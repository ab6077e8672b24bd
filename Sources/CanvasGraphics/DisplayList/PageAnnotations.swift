import CanvasGeometry

/// What a page of a document holds besides its picture.
struct PageAnnotations: Sendable {
    struct Link: Sendable {
        let url: URL
        let area: Extent
    }

    struct Bookmark: Sendable {
        let title: String
        /// It goes under the last bookmark of a lower level.
        let level: Int
        let place: CGPoint
    }

    private(set) var links: [Link] = []
    var bookmarks: [Bookmark] = []

    mutating func addLink(_ url: URL, area: Extent) {
        if !area.isEmpty { links.append(Link(url: url, area: area)) }
    }

    mutating func add(_ other: PageAnnotations, transform: CGAffineTransform, visible: Extent) {
        for link in other.links { addLink(link.url, area: link.area.applying(transform).intersection(visible)) }
        bookmarks += other.bookmarks.map {
            Bookmark(title: $0.title, level: $0.level, place: $0.place.applying(transform))
        }
    }
}

extension GraphicsContext {
    /// Makes a rectangle a link in PDF and SVG. A bitmap has no links.
    public func link(_ url: URL, in rect: CGRect) {
        guard let bounds: CGRect = Path(rect).controlBounds else { return warn(RenderLog.badNumber("a link")) }
        let area: Extent = Extent(bounds).applying(pageTransform).intersection(state.visible)
        destination.page.annotations.addLink(url, area: area)
    }

    /// Adds an entry to a PDF's outline, under the last one of a lower level.
    package func bookmark(_ title: String, level: Int, at point: CGPoint) {
        let place: CGPoint = point.applying(pageTransform)
        guard (place.x + place.y).isFinite else { return warn(RenderLog.badNumber("a bookmark")) }
        destination.page.annotations.bookmarks.append(
            PageAnnotations.Bookmark(title: title, level: level, place: place))
    }
}
