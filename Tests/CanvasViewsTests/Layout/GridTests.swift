import CanvasViews
import Testing

struct GridTests {
    @Test func columnsFitTheirWidestCell() throws {
        try expectFrames(
            [85, 35, 10, 10], [110, 30, 20, 20], [70, 50, 40, 10], [110, 50, 10, 10], [70, 60, 60, 10]
        ) {
            Grid(horizontalSpacing: 0, verticalSpacing: 0) {
                GridRow {
                    box(10, 10)
                    box(20, 20).gridColumnAlignment(.leading)
                }
                GridRow {
                    box(40, 10)
                    box(10, 10)
                }
                Color.black.frame(height: 10).probed.gridCellUnsizedAxes(.horizontal)
            }
        }
    }

    @Test func flexibleColumnsShareWhatIsLeft() throws {
        try expectFrames([0, 0, 152, 46], [160, 18, 40, 10], [0, 54, 200, 46]) {
            Grid {
                GridRow {
                    filler
                    box(40, 10)
                }
                GridRow { filler.gridCellColumns(2) }
            }
        }
    }

    @Test func lazyGridsFillFixedAndFlexibleColumns() throws {
        try expectFrames([0, 38, 50, 10], [58, 38, 142, 10], [0, 52, 50, 10]) {
            LazyVGrid(columns: [GridItem(.fixed(50)), GridItem()], spacing: 4) { ForEach(0..<3) { _ in filler } }
        }
    }

    @Test func adaptiveItemsMakeAsManyTracksAsFit() throws {
        try expectFrames([90, 0, 10, 45], [90, 55, 10, 45], [100, 0, 10, 45]) {
            LazyHGrid(rows: [GridItem(.adaptive(minimum: 30), spacing: 10)], spacing: 0) {
                ForEach(0..<3) { _ in filler }
            }
        }
    }

    @Test func lazyStacksTakeTheWidthAndIdealHeights() throws {
        try expectFrames([180, 36, 20, 10], [0, 54, 200, 10]) {
            LazyVStack(alignment: .trailing) {
                box(20, 10)
                filler
            }
        }
    }
}
