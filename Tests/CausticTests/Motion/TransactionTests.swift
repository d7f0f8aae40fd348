import Caustic
import Testing

@Suite struct TransactionTests {
    private let log = Log<Double>()

    @Test func anAnimationWithABodyReachesOnlyItsModifiers() throws {
        let picture = try switching(with: nil) { isLater in
            Color.pureBlue.frame(width: 10).offset(y: isLater ? 8 : 0)
                .animation(.linear(duration: 1)) { $0.offset(x: isLater ? 80 : 0) }
        }.played(at: [1.5])[0]
        #expect(picture.bounds() == rect(40, 8, 10, 12))
    }

    @Test func aKeyCarriesAValueToTheViews() throws {
        let log = Log<Double>()
        let seen = try Stateful(0.0) { value in
            Meter(value.wrappedValue, log)
                .transaction { $0.animation = .linear(duration: $0.seconds) }
                .onTime(1) { withTransaction(\.seconds, 4) { value.wrappedValue = 100 } }
                .onTime(6) { value.wrappedValue = 0 }
        }.readings(of: log, at: [2, 6.5])
        #expect(seen.isClose(to: [25, 50]))
    }

    @Test func aChangeWithoutAnAnimationJumps() throws {
        #expect(try switching(with: nil) { Meter($0 ? 8 : 0, log) }.readings(of: log, at: [0.9, 1]) == [0, 8])
    }

    @Test func anImplicitAnimationWins() throws {
        let view = switching { Meter($0 ? 8 : 0, log).animation(.linear(duration: 4), value: $0) }
        #expect(try view.readings(of: log, at: [1.5]).isClose(to: [1]))
    }

    @Test func itWaitsForItsOwnValue() throws {
        let view = switching { Meter($0 ? 8 : 0, log).animation(.linear(duration: 4), value: 0) }
        #expect(try view.readings(of: log, at: [1.5]).isClose(to: [4]))
    }

    @Test func aTransactionMayDisableIt() throws {
        let view = switching {
            Meter($0 ? 8 : 0, log).animation(.linear(duration: 4), value: $0)
                .transaction { $0.disablesAnimations = true }
        }
        #expect(try view.readings(of: log, at: [1.5]).isClose(to: [4]))
    }

    @Test func twoChangesInOneActionKeepTheirOwnAnimations() throws {
        let other = Log<Double>()
        let view = Stateful((slow: 0.0, fast: 0.0)) { state in
            VStack {
                Meter(state.wrappedValue.slow, log)
                Meter(state.wrappedValue.fast, other)
            }
            .onAppear {
                withAnimation(.linear(duration: 4)) { state.wrappedValue.slow = 8 }
                withAnimation(.linear(duration: 2)) { state.wrappedValue.fast = 8 }
            }
        }
        try view.played(at: [1])
        #expect(Array(log.entries.suffix(1) + other.entries.suffix(1)).isClose(to: [2, 4]))
    }

    @Test func aCompletionRunsWhenTheAnimationEnds() throws {
        let view = Stateful(0.0) { value in
            Meter(value.wrappedValue, log).onTime(0.01) {
                withAnimation(.linear(duration: 1)) {
                    value.wrappedValue = 8
                } completion: {
                    withAnimation(.linear(duration: 1)) { value.wrappedValue = 0 }
                }
            }
        }
        #expect(try view.readings(of: log, at: [0.51, 1.26]).isClose(to: [4, 6]))
    }

    @Test func aBindingMayBringAnAnimation() throws {
        let view = Stateful(0.0) { value in
            Meter(value.wrappedValue, log).onAppear { value.animation(.linear(duration: 2)).wrappedValue = 8 }
        }
        #expect(try view.readings(of: log, at: [0.5]).isClose(to: [2]))
    }

    @Test func delayedAnimationsMakeASequence() throws {
        let view = Stateful(0.0) { value in
            Meter(value.wrappedValue, log).onAppear {
                withAnimation(.linear(duration: 1)) { value.wrappedValue = 8 }
                withAnimation(.linear(duration: 1).delay(2)) { value.wrappedValue = 0 }
                withAnimation(.linear(duration: 1).delay(2.5)) { value.wrappedValue = 6 }
            }
        }
        #expect(try view.readings(of: log, at: [0.5, 1.5, 2.25, 3, 4]).isClose(to: [4, 8, 6, 5, 6]))
    }

    @Test func soDoDelayedJumps() throws {
        let view = Stateful(0.0) { value in
            Meter(value.wrappedValue, log).onAppear {
                for step in [1.0, 2, 3] {
                    withAnimation(.linear(duration: 0).delay(step)) { value.wrappedValue = step }
                }
            }
        }
        #expect(try view.readings(of: log, at: [0.5, 1.5, 2.5, 3.5]) == [0, 1, 2, 3])
    }

    @Test func aChangeThatIsUndoneLeavesNoAnimationBehind() throws {
        let view = Stateful(0.0) { value in
            Meter(value.wrappedValue, log).onAppear {
                withAnimation { for number in [1.0, 0] { value.wrappedValue = number } }
                value.wrappedValue = 8
            }
        }
        #expect(try view.readings(of: log, at: [0]) == [8])
    }
}

extension Transaction {
    private enum SecondsKey: TransactionKey {
        static let defaultValue = 1.0
    }

    fileprivate var seconds: Double {
        get { self[SecondsKey.self] }
        set { self[SecondsKey.self] = newValue }
    }
}
