import CanvasGeometry
import Testing

struct CoreGraphicsFaceTests {
    @Test func aMatrixGivesItsAffinePart() {
        let flat: CGAffineTransform = CGAffineTransform(a: 1, b: 2, c: 3, d: 4, tx: 5, ty: 6)
        #expect(CATransform3DGetAffineTransform(CATransform3DMakeAffineTransform(flat)) == flat)
    }

    @Test func mutablePathIsAReferenceAndItsCopiesAreNot() {
        let mutable: CGMutablePath = CGMutablePath()
        mutable.move(to: point(1, 1), transform: CGAffineTransform(scaleX: 2, y: 3))
        mutable.addQuadCurve(to: point(10, 3), control: point(6, 11))
        let (value, copy): (Path, CGPath?) = (Path(mutable), mutable.copy())
        mutable.closeSubpath()
        #expect(value.description == "2 3 m 6 11 10 3 q" && copy == value.cgPath && copy != mutable)
        #expect(mutable.boundingBox == rect(2, 3, 8, 8) && abs(mutable.boundingBoxOfPath.height - 4) < 1e-12)
    }

    @Test func elementsAreWalkedWithTheirPoints() {
        var steps: [String] = []
        path("1 2 m 3 4 5 6 7 8 c").cgPath.applyWithBlock { element in
            let index: Int = element.pointee.type == .addCurveToPoint ? 2 : 0
            steps.append("\(element.pointee.type) \(element.pointee.points[index].x)")
        }
        #expect(steps == ["moveToPoint 1.0", "addCurveToPoint 7.0"])
    }

    @Test func roundedCGPathHasCircularCorners() {
        var shift: CGAffineTransform = CGAffineTransformMakeTranslation(5, 0)
        let shape: CGPath = CGPath(roundedRect: rect(0, 0, 9, 9), cornerWidth: 2, cornerHeight: 2, transform: &shift)
        #expect(Path(shape).letters == "mlclclclch" && shape.boundingBoxOfPath == rect(5, 0, 9, 9))
    }

    @Test func eachRadiusOfACGPathMayTakeHalfItsOwnSide() {
        let box: CGRect = rect(-100, -20, 200, 40)
        let added: CGMutablePath = CGMutablePath()
        added.addRoundedRect(in: box, cornerWidth: 100, cornerHeight: 20)
        // The ellipse passes through (60, 16), since 0.6² + 0.8² = 1.
        for shape: CGPath in [added, CGPath(roundedRect: box, cornerWidth: 100, cornerHeight: 20, transform: nil)] {
            #expect(shape.contains(point(60, 15.9)) && !shape.contains(point(60, 16.1)))
        }
    }

    @Test func bezierPathRoundsOnlyTheChosenCorners() {
        let bezier: UIBezierPath = UIBezierPath(
            roundedRect: rect(0, 0, 40, 40), byRoundingCorners: [.topLeft, .bottomRight],
            cornerRadii: CGSize(width: 10, height: 10))
        let corners: [CGPoint] = [point(1, 1), point(39, 1), point(39, 39), point(1, 39)]
        #expect(corners.map { Path(bezier.cgPath).contains($0) } == [false, true, false, true])
    }

    @Test func bezierArcIsClockwiseOnScreenAndStaysOpen() {
        let arc: UIBezierPath = UIBezierPath(
            arcCenter: .zero, radius: 10, startAngle: 0, endAngle: .pi / 2, clockwise: true)
        expect(Path(arc.cgPath), matches: "10 0 m 10 5.52285 5.52285 10 0 10 c")
        arc.removeAllPoints()
        arc.addArc(withCenter: .zero, radius: 10, startAngle: 0, endAngle: 2 * .pi, clockwise: true)
        #expect(Path(arc.cgPath).letters == "mcccc")
    }

    @Test func reversedBezierPathCutsAHole() {
        let shape: UIBezierPath = UIBezierPath(rect: rect(0, 0, 30, 30))
        shape.append(UIBezierPath(ovalIn: rect(10, 10, 10, 10)).reversing())
        #expect(shape.contains(point(5, 5)) && !shape.contains(point(15, 15)))
        let mixed: UIBezierPath = UIBezierPath(cgPath: path("0 0 m 4 0 l 4 4 l h 1 1 m 2 2 3 3 4 4 c").cgPath)
        #expect(Path(mixed.reversing().cgPath).description == "0 0 m 4 4 l 4 0 l h 4 4 m 3 3 2 2 1 1 c")
    }
}
