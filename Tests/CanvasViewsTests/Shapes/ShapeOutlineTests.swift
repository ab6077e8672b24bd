import CanvasViews
import Testing

struct ShapeOutlineTests {
    private let frame: CGRect = CGRect(x: 10, y: 20, width: 100, height: 40)

    private func outline(_ shape: some Shape) -> Path { shape.path(in: frame) }

    @Test func builtInShapesFillTheirFrames() {
        let radii: RectangleCornerRadii = RectangleCornerRadii(topLeading: 1, bottomLeading: 2, bottomTrailing: 3)
        #expect(outline(.rect) == Path(frame))
        #expect(outline(.ellipse) == Path(ellipseIn: frame))
        #expect(outline(.circle) == Path(ellipseIn: CGRect(x: 40, y: 20, width: 40, height: 40)))
        #expect(outline(.capsule) == Path(roundedRect: frame, cornerRadius: 20, style: .continuous))
        #expect(outline(.capsule(style: .circular)) == Path(roundedRect: frame, cornerRadius: 20, style: .circular))
        #expect(outline(.rect(cornerRadius: 7)) == Path(roundedRect: frame, cornerRadius: 7, style: .continuous))
        #expect(
            outline(.rect(topLeadingRadius: 1, bottomLeadingRadius: 2, bottomTrailingRadius: 3))
                == Path(roundedRect: frame, cornerRadii: radii, style: .continuous))
        #expect(outline(AnyShape(Path(.zero))) == Path(.zero))
    }

    @Test func insetsAddUpAndTightenCorners() {
        let inner: CGRect = CGRect(x: 15, y: 25, width: 90, height: 30)
        let uneven: UnevenRoundedRectangle = UnevenRoundedRectangle(topLeadingRadius: 12, topTrailingRadius: 3)
        let tightened: RectangleCornerRadii = RectangleCornerRadii(topLeading: 7)
        #expect(
            outline(RoundedRectangle(cornerRadius: 12).inset(by: 2).inset(by: 3))
                == Path(roundedRect: inner, cornerRadius: 7))
        #expect(outline(RoundedRectangle(cornerRadius: 4).inset(by: 5)) == Path(inner))
        #expect(outline(uneven.inset(by: 5)) == Path(roundedRect: inner, cornerRadii: tightened))
        #expect(outline(Capsule().inset(by: 5)) == Path(roundedRect: inner, cornerRadius: 15))
        #expect(outline(Circle().inset(by: 5)) == Path(ellipseIn: CGRect(x: 45, y: 25, width: 30, height: 30)))
        #expect(outline(Rectangle().offset(x: 5, y: 5).inset(by: 5)) == Path(inner.offsetBy(dx: 5, dy: 5)))
        #expect(outline(Circle().inset(by: 21)).isEmpty)
    }

    @Test func derivedShapesTransformElementsAboutTheFrame() {
        let cases: [(any Shape, String)] = [
            (Rectangle().offset(x: 1, y: 2), "11 22 m 111 22 l 111 62 l 11 62 l h"),
            (Rectangle().scale(0.5), "35 30 m 85 30 l 85 50 l 35 50 l h"),
            (Rectangle().scale(x: -1, anchor: .trailing), "210 20 m 110 20 l 110 60 l 210 60 l h"),
            (Rectangle().rotation(.degrees(90)), "80 -10 m 80 90 l 40 90 l 40 -10 l h"),
            (Rectangle().rotation(.degrees(180), anchor: .topLeading), "10 20 m -90 20 l -90 -20 l 10 -20 l h"),
            (Rectangle().transform(CGAffineTransform(scaleX: 2, y: 1)), "20 20 m 220 20 l 220 60 l 20 60 l h"),
            (Rectangle().size(width: 5, height: 6), "10 20 m 15 20 l 15 26 l 10 26 l h"),
            (Rectangle().trim(from: 0.25, to: 0.5), "80 20 m 110 20 l 110 60 l"),
        ]
        for (shape, expected) in cases { #expect(shape.path(in: frame).description == expected) }
    }

    @Test func colourlessStrokeIsTheOutline() {
        let ring: Path = outline(Rectangle().stroke(lineWidth: 4))
        #expect(ring.boundingRect == frame.insetBy(dx: -2, dy: -2) && !ring.contains(CGPoint(x: 50, y: 40)))
    }

    @Test func shapesTakeTheProposalAndCirclesStaySquare() {
        let cases: [(any Shape, CGFloat?, CGFloat?, CGSize)] = [
            (Capsule(), 30, nil, CGSize(width: 30, height: 10)), (Circle(), 30, 20, CGSize(width: 20, height: 20)),
            (Circle(), nil, nil, CGSize(width: 10, height: 10)), (Circle(), 30, nil, CGSize(width: 30, height: 30)),
            (AnyShape(Circle().inset(by: 1).trim().stroke()), 20, 30, CGSize(width: 20, height: 20)),
        ]
        for (shape, width, height, size) in cases {
            #expect(shape.sizeThatFits(ProposedViewSize(width: width, height: height)) == size)
        }
    }

    private func halfway<Value: Shape>(_ make: (CGFloat) -> Value) -> Path {
        var shape: Value = make(4)
        shape.animatableData = make(2).animatableData + (shape.animatableData - make(2).animatableData).scaled(by: 0.5)
        return outline(shape)
    }

    private func expectInterpolation(_ make: (CGFloat) -> some Shape, sourceLocation: SourceLocation = #_sourceLocation)
    {
        #expect(halfway(make).description == outline(make(3)).description, sourceLocation: sourceLocation)
    }

    @Test func everyParameterAnimates() {
        expectInterpolation { RoundedRectangle(cornerRadius: $0 * 3).inset(by: $0) }
        expectInterpolation {
            UnevenRoundedRectangle(
                topLeadingRadius: $0, bottomLeadingRadius: $0 * 2, bottomTrailingRadius: $0 * 3,
                topTrailingRadius: $0 * 4)
        }
        expectInterpolation { Rectangle().size(width: $0, height: 9).offset(y: $0).transform(.identity) }
        expectInterpolation { Rectangle().scale($0, anchor: UnitPoint(x: $0, y: 0)).rotation(.degrees($0)) }
        expectInterpolation { AnyShape(Rectangle().trim(from: $0 / 16, to: $0 / 8).stroke(lineWidth: $0)) }
    }

    @Test func erasedShapesOfDifferentTypesJump() {
        let path: Path = halfway {
            $0 == 2 ? AnyShape(Circle().offset(x: 9)) : AnyShape(RoundedRectangle(cornerRadius: 8))
        }
        #expect(path == Path(roundedRect: frame, cornerRadius: 8))
    }

    @Test func insetMayReturnSelfAConcreteTypeOrAnOpaqueOne() {
        let inner: Path = Path(frame.insetBy(dx: 3, dy: 3))
        #expect(outline(ReturningSelf().inset(by: 1).inset(by: 2)) == inner)
        #expect(outline(ReturningConcrete().inset(by: 1).inset(by: 2)) == inner)
        #expect(outline(ReturningOpaque().inset(by: 1).inset(by: 2)) == inner)
    }
}

private struct ReturningSelf: InsettableShape {
    var amount: CGFloat = 0

    func path(in rect: CGRect) -> Path { Path(rect.insetBy(dx: amount, dy: amount)) }
    func inset(by more: CGFloat) -> Self { Self(amount: amount + more) }
}

private struct ReturningConcrete: InsettableShape {
    func path(in rect: CGRect) -> Path { Path(rect) }
    func inset(by amount: CGFloat) -> ReturningSelf { ReturningSelf(amount: amount) }
}

private struct ReturningOpaque: InsettableShape {
    var amount: CGFloat = 0

    func path(in rect: CGRect) -> Path { Path(rect.insetBy(dx: amount, dy: amount)) }
    func inset(by more: CGFloat) -> some InsettableShape { ReturningOpaque(amount: amount + more) }
}
