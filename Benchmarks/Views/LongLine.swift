import Caustic
import Charts

/// A noisy wave. `matplotlib_charts.py` draws the same.
struct LongLine: View {
    var count = 100_000

    var body: some View {
        Chart(0..<count, id: \.self) { index in
            let x = Double(index)
            LineMark(x: .value("Index", index), y: .value("Level", sin(20 * x / Double(count)) + 0.3 * sin(x * x)))
        }
        .padding(20)
        .frame(width: 800, height: 500)
        .background(.white)
    }
}
