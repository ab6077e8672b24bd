import CanvasRaster
import Testing

@Suite struct LongExposureTests {
    /// Half of full light is 188 in sRGB, and a quarter is 137.
    @Test(
        arguments: [
            ([0xFFFF_FFFF, 0xFF00_0000], 0xFFBC_BCBC),
            ([0xFF00_0000, 0xFFFF_0000, 0xFF00_0000, 0xFF00_0000], 0xFF89_0000),
            ([0xFF12_3456, 0xFF12_3456, 0xFF12_3456], 0xFF12_3456),
            ([0x0000_0000, 0xFFFF_0000], 0x8080_0000),
            ([0xFFFF_0000, 0xFF00_00FF, 0x0000_0000, 0x0000_0000], 0x805E_005E),
        ] as [([UInt32], UInt32)])
    func picturesAreAveragedInLinearLight(pictures: [UInt32], expected: UInt32) {
        let exposure: LongExposure = LongExposure(width: 1, height: 1)
        // The second round shows that nothing is left over from the first.
        for _ in 0..<2 {
            exposure.reset()
            for var pixel in pictures {
                withUnsafeMutablePointer(to: &pixel) {
                    exposure.add(PixelBuffer(base: $0, width: 1, height: 1, stride: 1))
                }
            }
            #expect(String(exposure.develop().base[0], radix: 16) == String(expected, radix: 16))
        }
        withExtendedLifetime(exposure) {}
    }
}
