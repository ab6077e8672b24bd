import Glibc

/// A Gaussian blur along one axis, as three passes of a box whose width may be fractional.
///
/// Each pass is a running sum, so the cost of a pixel does not depend on the width. The fractional ends give the
/// exact variance (Gwosdek and others, "Theoretical Foundations of Gaussian Convolution by Extended Box Filtering").
/// Boxes of a pixel or two are a poor likeness, so a narrow blur weighs each neighbour by the Gaussian itself.
package struct AxisBlur {
    private let radius: Int
    private let innerWeight: Float
    private let endWeight: Float
    /// A narrow blur's weights, from the middle pixel outwards. Empty for a wider one.
    private let taps: [Float]
    /// How far, under a pixel, the result moves along the axis.
    private let shift: Float

    package init(sigma: Double, shift: Double = 0) {
        let variance: Double = sigma * sigma / 3
        radius = Int(((12 * variance + 1).squareRoot() - 1) / 2)
        let whole: Double = Double(radius)
        let width: Double = 2 * whole + 1
        let fraction: Double =
            width * (variance - whole * (whole + 1) / 3) / (2 * ((whole + 1) * (whole + 1) - variance))
        innerWeight = Float(1 / (width + 2 * fraction))
        endWeight = Float(fraction) * innerWeight
        self.shift = Float(shift)
        taps = sigma < 2 ? Self.taps(sigma: sigma) : []
    }

    private static func taps(sigma: Double) -> [Float] {
        let last: Int = Int(2.9 * sigma + 0.5)

        func beyond(_ pixel: Int) -> Double {
            pixel < last ? erfc((Double(pixel) + 0.5) / (sigma * 2.squareRoot())) / 2 : 0
        }

        return (0...last).map { Float($0 == 0 ? 1 - 2 * beyond(0) : beyond($0 - 1) - beyond($0)) }
    }

    /// How many pixels away a pixel still has an effect.
    package var reach: Int { (taps.isEmpty ? 3 * (radius + 1) : taps.count - 1) + (shift > 0 ? 1 : 0) }

    /// Blurs the lines of `pixels`, four abreast. `along` and `across` are the distances between neighbours.
    fileprivate func apply(
        to pixels: UnsafeMutablePointer<UInt32>, length: Int, lines: Int, along: Int, across: Int, alphaOnly: Bool
    ) {
        guard reach > 0 else { return }
        // Sixteen columns fill a cache line.
        let batch: Int = across == 1 ? 16 : 4
        let margin: Int = reach + 1
        let padded: Int = length + 2 * margin
        let words: UnsafeMutablePointer<Quad> = .allocate(capacity: length * batch / 4)
        let buffers: UnsafeMutablePointer<Lanes> = .allocate(capacity: 3 * padded)
        buffers.initialize(repeating: .zero, count: padded)
        defer {
            words.deallocate()
            buffers.deallocate()
        }
        for firstLine in stride(from: 0, to: lines, by: batch) {
            let start: UnsafeMutablePointer<UInt32> = pixels + firstLine * across
            let present: Int = min(batch, lines - firstLine)
            let groups: Int = (present + 3) / 4

            let isContiguous: Bool = across == 1 && present == batch

            /// A short last group repeats its first line, which then gets the same result several times.
            @inline(__always)
            func offsets(group: Int) -> SIMD4<Int> {
                SIMD4<Int>(0, 1, 2, 3).replacing(with: 0, where: SIMD4<Int>(0, 1, 2, 3) .>= present - 4 * group)
                    &* across
            }

            if isContiguous {
                for index in 0..<length {
                    for group in 0..<4 { words[group &* length &+ index] = start[quad: index &* along &+ 4 &* group] }
                }
            } else {
                for group in 0..<groups {
                    let at: SIMD4<Int> = offsets(group: group)
                    for index in 0..<length {
                        let pixel: UnsafeMutablePointer<UInt32> = start + (index &* along &+ 4 &* group &* across)
                        words[group &* length &+ index] = Quad(pixel[0], pixel[at.y], pixel[at.z], pixel[at.w])
                    }
                }
            }
            for group in 0..<groups {
                let line: UnsafeMutablePointer<Quad> = words + group * length
                let scratch: UnsafeMutablePointer<Lanes> = buffers + margin
                blurChannel(at: 24, of: line, length: length, buffers: scratch, padded: padded)
                if alphaOnly { continue }
                blurChannel(at: 16, of: line, length: length, buffers: scratch, padded: padded)
                blurChannel(at: 8, of: line, length: length, buffers: scratch, padded: padded)
                blurChannel(at: 0, of: line, length: length, buffers: scratch, padded: padded)
            }
            if isContiguous {
                for index in 0..<length {
                    for group in 0..<4 { start[quad: index &* along &+ 4 &* group] = words[group &* length &+ index] }
                }
            } else {
                for group in 0..<groups {
                    let at: SIMD4<Int> = offsets(group: group)
                    for index in 0..<length {
                        let pixel: UnsafeMutablePointer<UInt32> = start + (index &* along &+ 4 &* group &* across)
                        let quad: Quad = words[group &* length &+ index]
                        (pixel[0], pixel[at.y], pixel[at.z], pixel[at.w]) = (quad.x, quad.y, quad.z, quad.w)
                    }
                }
            }
        }
    }

    @inline(__always)
    private func blurChannel(
        at bit: UInt32, of line: UnsafeMutablePointer<Quad>, length: Int, buffers input: UnsafeMutablePointer<Lanes>,
        padded: Int
    ) {
        let first: UnsafeMutablePointer<Lanes> = input + padded
        let second: UnsafeMutablePointer<Lanes> = first + padded
        let step: Int = radius + 1
        let byte: Quad = Quad(repeating: 255)
        for index in 0..<length { input[index] = Lanes(small: (line[index] &>> bit) & byte) }
        if taps.isEmpty {
            box(input, into: first, over: (-2 * step - 1)..<(length + 2 * step))
            box(first, into: second, over: (-step - 1)..<(length + step))
            box(second, into: first, over: -1..<length)
        } else {
            convolve(input, into: first, over: -1..<length)
        }
        let kept: Quad = ~(byte &<< bit)
        let shift: Float = shift
        for index in 0..<length {
            let value: Lanes = first[index] + (first[index &- 1] - first[index]) * shift
            line[index] = (line[index] & kept) | (((value + 0.01).nearest & byte) &<< bit)
        }
    }

    private func convolve(
        _ input: UnsafeMutablePointer<Lanes>, into output: UnsafeMutablePointer<Lanes>, over range: Range<Int>
    ) {
        for (distance, weight) in taps.enumerated() {
            if distance == 0 {
                for index in range { output[index] = input[index] * weight }
            } else {
                for index in range { output[index] += (input[index &- distance] + input[index &+ distance]) * weight }
            }
        }
    }

    private func box(
        _ input: UnsafeMutablePointer<Lanes>, into output: UnsafeMutablePointer<Lanes>, over range: Range<Int>
    ) {
        let behind: UnsafeMutablePointer<Lanes> = input - (radius + 1)
        let ahead: UnsafeMutablePointer<Lanes> = input + (radius + 1)
        let innerWeight: Float = innerWeight
        let endWeight: Float = endWeight
        var sum: Lanes = .zero
        for index in -radius...radius { sum += input[range.lowerBound &+ index] }
        for index in range {
            let entering: Lanes = ahead[index]
            let ends: Lanes = (behind[index] + entering) * endWeight
            output[index] = sum * innerWeight + ends
            sum += entering - behind[index &+ 1]
        }
    }
}

extension PixelBuffer {
    /// Blurs in place, taking everything outside as clear. With `alphaOnly` the colours are left as they were.
    package func blur(horizontal: AxisBlur, vertical: AxisBlur, alphaOnly: Bool = false) {
        let inked: PixelRect = inkBounds
        guard !inked.isEmpty else { return }
        let rows: PixelBuffer = cropped(to: inked.expanded(x: horizontal.reach, y: 0).intersection(bounds))
        horizontal.apply(
            to: rows.base, length: rows.width, lines: rows.height, along: 1, across: stride, alphaOnly: alphaOnly)
        let all: PixelBuffer = cropped(to: inked.expanded(x: horizontal.reach, y: vertical.reach).intersection(bounds))
        vertical.apply(
            to: all.base, length: all.height, lines: all.width, along: stride, across: 1, alphaOnly: alphaOnly)
    }

    /// The least rectangle that holds every pixel that is not clear.
    private var inkBounds: PixelRect {
        var inked: PixelRect = PixelRect(minX: width, minY: height, maxX: 0, maxY: 0)
        for y in 0..<height {
            let pixels: UnsafeMutableBufferPointer<UInt32> = UnsafeMutableBufferPointer(start: row(y), count: width)
            guard let first: Int = pixels.firstIndex(where: { $0 != 0 }) else { continue }
            var end: Int = width
            while end > inked.maxX, pixels[end &- 1] == 0 { end &-= 1 }
            inked = PixelRect(minX: min(inked.minX, first), minY: min(inked.minY, y), maxX: end, maxY: y + 1)
        }
        return inked
    }
}
