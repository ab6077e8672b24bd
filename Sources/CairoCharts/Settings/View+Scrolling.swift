import Foundation

/// A scrolling chart is drawn as it first appears: a window of its domain, from its scroll position.
extension View {
    /// Scrolling shows only through the visible domain and the scroll position.
    public func chartScrollableAxes(_ axes: Axis.Set) -> some View { self }

    public func chartXVisibleDomain(length: some Plottable & Numeric) -> some View {
        chartSettings { $0.axes.x.visibleLength = length.datum.number }
    }

    public func chartYVisibleDomain(length: some Plottable & Numeric) -> some View {
        chartSettings { $0.axes.y.visibleLength = length.datum.number }
    }

    public func chartScrollPosition(initialX: some Plottable) -> some View {
        chartSettings { $0.axes.x.scrollPosition = initialX.datum }
    }

    public func chartScrollPosition(initialY: some Plottable) -> some View {
        chartSettings { $0.axes.y.scrollPosition = initialY.datum }
    }

    public func chartScrollPosition(x: Binding<some Plottable>) -> some View {
        chartScrollPosition(initialX: x.wrappedValue)
    }

    public func chartScrollPosition(y: Binding<some Plottable>) -> some View {
        chartScrollPosition(initialY: y.wrappedValue)
    }
}

/// Nobody touches a picture, so a selection keeps the value that you gave it.
extension View {
    public func chartXSelection<P: Plottable>(value: Binding<P?>) -> some View { self }
    public func chartXSelection<P: Plottable & Comparable>(range: Binding<ClosedRange<P>?>) -> some View { self }
    public func chartYSelection<P: Plottable>(value: Binding<P?>) -> some View { self }
    public func chartYSelection<P: Plottable & Comparable>(range: Binding<ClosedRange<P>?>) -> some View { self }
    public func chartAngleSelection<P: Plottable>(value: Binding<P?>) -> some View { self }
}
