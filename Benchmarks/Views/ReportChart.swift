import Caustic
import Charts

/// Three products stacked over twelve months, with a line for the target. `matplotlib_charts.py` draws the same.
struct ReportChart: View {
    var number = 0

    private let months = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
    private let products = ["Coffee", "Tea", "Equipment"]

    var body: some View {
        VStack(alignment: .leading) {
            Text("Revenue of shop \(number)").font(.headline)
            Chart(0..<12, id: \.self) { month in
                ForEach(0..<3) { product in
                    let revenue = 20 + 10 * sin(Double(number + 3 * month + product))
                    BarMark(x: .value("Month", months[month]), y: .value("Revenue", revenue))
                        .foregroundStyle(by: .value("Product", products[product]))
                }
                LineMark(x: .value("Month", months[month]), y: .value("Target", 50 + 2 * month)).foregroundStyle(.black)
            }
        }
        .padding(20)
        .frame(width: 800, height: 500)
        .background(.white)
    }
}
