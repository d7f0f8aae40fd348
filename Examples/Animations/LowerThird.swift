import Caustic

/// A caption for `--overlay`. It is clear but for the bar, which slides in and, at `until`, out again.
struct LowerThird: View {
    var name = "Harbour lights"
    var role = "Filmed at dusk, from the north pier"
    var until = 2.4
    @State private var isShown = false

    var body: some View {
        VStack(alignment: .leading, spacing: 0) {
            if isShown {
                Text(name)
                    .font(.system(size: 30, weight: .bold))
                    .foregroundStyle(.white)
                    .padding(EdgeInsets(top: 8, leading: 16, bottom: 8, trailing: 16))
                    .background(.indigo)
                    .transition(.move(edge: .leading).combined(with: .opacity))
                Text(role)
                    .padding(EdgeInsets(top: 6, leading: 16, bottom: 6, trailing: 16))
                    .background(.white)
                    .transition(.offset(y: 20).combined(with: .opacity).animation(.easeOut(duration: 0.4).delay(0.1)))
            }
        }
        .padding(32)
        .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .bottomLeading)
        .onTime(0.2) { withAnimation(.snappy) { isShown = true } }
        .onTime(until) { withAnimation(.easeIn(duration: 0.4)) { isShown = false } }
    }
}
