PREFIX ?= /usr/local
CAUSTIC := .build/release/caustic
TESTED := .build/debug/caustic
PREVIOUS := .build/previous/.build/release/caustic
TESTING := -Xswiftc -warnings-as-errors -debug-info-format none
TOOLS := .build/tools/bin
# The S3 store of `make test-cluster` and the benchmarks. By default it is fetched from conda-forge.
SEAWEEDFS := $(or $(WEED),.build/seaweedfs/bin/weed)
# The newest lavapipe, which the benchmarks try beside the system's.
LAVAPIPE := .build/mesa/share/vulkan/icd.d/lvp_icd.$(shell uname -m).json
VERSION = $(shell $(CAUSTIC) --version | cut -d ' ' -f 2)
# The name of this system's Debian release, such as trixie.
RELEASE := $(shell . /etc/os-release && echo $$VERSION_CODENAME)
PYTEST := PYTHONPATH=Scripts $(TOOLS)/python -B -m pytest --quiet -p no:cacheprovider
RACING := CAUSTIC=.build/thread/debug/caustic TSAN_OPTIONS=log_path=$(CURDIR)/.build/thread/race:ignore_noninstrumented_modules=1
BENCH := PYTHONPATH=Scripts /usr/bin/python3 -B Benchmarks/run.py
PYTHON_CODE := Benchmarks Scripts Tests/Clients Tests/Cluster Tests/Limits Tests/Releases
# The picture that `make demo` ripples. By default Caustic draws one first.
PICTURE ?= .build/demo/pool.png
# For each subject of `make fuzz`.
SECONDS ?= 600
# For `make test-ffmpeg`: conda-forge's versions, and the tests that use ffmpeg.
FFMPEGS ?= 6 7 8 newest
VIDEO_TESTS := Video|Timeline|AnimatedPicture|AnimationRoute
# For `make test-vulkan`: the drivers, the newest validation layer, and the tests that use a device.
DRIVERS ?= $(wildcard /usr/share/vulkan/icd.d/lvp_icd*.json) $(LAVAPIPE) /usr/lib/chromium/vk_swiftshader_icd.json
VALIDATION := .build/validation
VULKAN_TESTS := $(subst $() ,|,$(basename $(notdir $(wildcard Tests/CausticTests/Backends/*Tests.swift))))|LibraryTests
# What `make test-debian-13` makes there.
TARGETS ?= test test-package

.PHONY: build demo debug-build fuzz lint format install package portable corpus gallery bench bench-gpu corpus clean
.PHONY: test test-swift test-python test-limits test-cluster test-address test-thread test-package
.PHONY: test-old-processor test-portable test-ffmpeg test-vulkan test-debian-13
.PHONY: frame-benchmark packages-for-building packages-for-tests

# The Swift runtime is linked in, so that the program starts sooner and runs without a toolchain.
build: packages-for-building
	swift build -c release --static-swift-stdlib --product caustic

frame-benchmark: build
	swift build -c release --static-swift-stdlib --product frame-benchmark

demo: build
	@mkdir -p .build/demo
	$(CAUSTIC) apply --size 1200x630 -e Examples/pool.glsl -o .build/demo/pool.png
	$(CAUSTIC) apply "$(PICTURE)" -o .build/demo/wet.png -e water -p strength=0.3 --time 1.5
	$(CAUSTIC) apply "$(PICTURE)" -o .build/demo/wet.webp --size 800x -e water -p strength=0.2 -p speed=0.31416 \
		--duration 2 --fps 20 --quality 60
	@echo "Wrote .build/demo/wet.png, and .build/demo/wet.webp, which moves"

# Much of a build and of the services' tests leaves a core idle, so other work goes beside them.
test: packages-for-tests
	$(MAKE) --jobs 2 --output-sync debug-build lint
	$(MAKE) --jobs 2 --output-sync test-swift test-python
	$(MAKE) test-old-processor

debug-build:
	swift build $(TESTING)

test-swift:
	nice swift build $(TESTING) --build-tests
	CAUSTIC_SEEDS='0..<100' swift test --skip-build

test-python:
	CAUSTIC=$(TESTED) $(PYTEST) Tests/Cluster
	CAUSTIC=$(TESTED) $(PYTEST) Tests/Clients Tests/Releases
	$(TOOLS)/python -B Scripts/interface.py
	$(TOOLS)/python -B Scripts/scene_interface.py
	Scripts/check-deploy.sh $(TESTED) $(TOOLS)

# The optimiser can move AVX2 code to where a debug build has none, so this needs the release build.
test-old-processor: build
	Scripts/check-kernels.sh .build/release
	CAUSTIC=$(CAUSTIC) swift test --skip-build --filter MachineTests

test-ffmpeg: packages-for-tests $(TOOLS)/ruff $(FFMPEGS:%=.build/ffmpeg/%/bin/ffmpeg)
	swift build $(TESTING) --build-tests
	Scripts/test-ffmpeg.sh '$(VIDEO_TESTS)' $(FFMPEGS:%=.build/ffmpeg/%)

test-vulkan: packages-for-tests $(LAVAPIPE) $(VALIDATION)/lib
	swift build $(TESTING) --build-tests
	Scripts/test-vulkan.sh '$(VULKAN_TESTS)' $(VALIDATION) $(DRIVERS)

test-debian-13: .build/roots/trixie
	Scripts/test-debian-13.sh $< .build/debian-13 $(TARGETS)

test-limits: build $(TOOLS)/ruff
	$(PYTEST) Tests/Limits

test-cluster: build $(TOOLS)/ruff $(SEAWEEDFS)
	WEED=$(abspath $(SEAWEEDFS)) $(PYTEST) --capture=no Tests/Cluster --rounds 5

# The test runner itself leaks, and an emulator cannot map the sanitizer's address space.
test-address: $(TOOLS)/ruff
	ASAN_OPTIONS=detect_leaks=0:allocator_may_return_null=1 CAUSTIC=.build/address/debug/caustic \
		swift test --sanitize address --scratch-path .build/address -Xswiftc -use-ld=lld --skip aProcessorWithoutAVX

# Each process that finds a race leaves a report.
test-thread: $(TOOLS)/ruff
	swift build --product caustic --sanitize thread --scratch-path .build/thread -Xswiftc -use-ld=lld
	rm -f .build/thread/race.*
	$(RACING) swift test $(TESTING) --filter 'Access|Route|DataFolder|Resilience'
	$(RACING) $(PYTEST) Tests/Cluster
	! cat .build/thread/race.* 2>/dev/null

fuzz: build
	Scripts/fuzz.sh $(SECONDS) $(ONLY)

lint: $(TOOLS)/ruff
	swift format lint --strict --parallel --recursive Package.swift Sources Tests Benchmarks Examples
	shellcheck .ci/run Benchmarks/*.sh Scripts/*.sh Sources/EmbedFiles/embed.sh deploy/*/*.sh \
		deploy/package/postinst deploy/package/prerm deploy/portable/caustic deploy/portable/report
	shellcheck --shell=bash deploy/package/caustic.bash
	$(TOOLS)/ruff check $(PYTHON_CODE)
	$(TOOLS)/ruff format --check $(PYTHON_CODE)
	$(TOOLS)/mypy --strict Benchmarks Scripts

format: $(TOOLS)/ruff
	swift format --in-place --parallel --recursive Package.swift Sources Tests Benchmarks Examples
	$(TOOLS)/ruff format $(PYTHON_CODE)

install: build
	install -D --strip $(CAUSTIC) "$(DESTDIR)$(PREFIX)/bin/caustic"

package: build
	@Scripts/install-packages.sh package
	deploy/package/build.sh $(CAUSTIC) dist

test-package: package .build/roots/$(RELEASE)
	Scripts/test-package.sh .build/roots/$(RELEASE) dist/caustic_$(VERSION)_*.deb

portable: frame-benchmark
	@Scripts/install-packages.sh portable
	deploy/portable/build.sh .build/release dist

test-portable: portable .build/roots/trixie
	Scripts/test-portable.sh .build/roots/trixie dist/caustic-$(VERSION)-*.tar.gz

# DIR is a folder of shaders, and PROJECTS a folder of SwiftUI projects.
corpus: build $(TOOLS)/ruff
ifdef PROJECTS
	$(TOOLS)/python Scripts/scene_corpus.py $(CAUSTIC) "$(PROJECTS)"
	CAUSTIC_CORPUS="$(abspath $(PROJECTS))" swift test --filter ParserOracleTests
else
	@Scripts/install-packages.sh corpus
	$(TOOLS)/python Scripts/corpus.py $(CAUSTIC) "$(DIR)" .build/corpus
endif

gallery: build $(TOOLS)/ruff
	$(TOOLS)/python Scripts/gallery.py $(CAUSTIC) docs

bench: frame-benchmark .build/peers/bin/pip $(SEAWEEDFS) $(LAVAPIPE) $(PREVIOUS)
	@Scripts/install-packages.sh bench
	swift build -c release --static-swift-stdlib --product view-benchmark
	WEED=$(abspath $(SEAWEEDFS)) LAVAPIPE=$(abspath $(LAVAPIPE)) DIR=$(abspath $(DIR)) \
		PREVIOUS=$(abspath $(PREVIOUS)) $(BENCH) $(ONLY)

# Release 0.1.0, which is the peer of the scenes' evaluator, the layout and the painter.
$(PREVIOUS):
	mkdir -p .build/previous
	git archive 5b02fd8 | tar --extract --directory .build/previous
	swift build -c release --static-swift-stdlib --product view-benchmark --package-path .build/previous
	swift build -c release --static-swift-stdlib --product caustic --package-path .build/previous

bench-gpu: frame-benchmark
	Benchmarks/gpu.sh .build/release

clean:
	rm -rf --one-file-system .build dist

$(TOOLS)/ruff: Scripts/requirements.txt | packages-for-tests
	/usr/bin/python3 -m venv .build/tools
	$(TOOLS)/pip install --quiet --requirement $<
	@touch $@

.build/peers/bin/pip: Benchmarks/requirements.txt | packages-for-tests
	/usr/bin/python3 -m venv .build/peers
	$@ install --quiet --requirement $<
	@touch $@

.build/seaweedfs/bin/weed:
	Scripts/install-conda.sh .build/seaweedfs seaweedfs=4.18

$(LAVAPIPE):
	Scripts/install-conda.sh .build/mesa mesa-lavapipe

$(VALIDATION)/lib:
	Scripts/install-conda.sh $(VALIDATION) vulkan-validation-layers

.build/ffmpeg/%/bin/ffmpeg:
	Scripts/install-conda.sh .build/ffmpeg/$* $(patsubst %=newest,%,ffmpeg=$*)

.build/roots/%:
	@Scripts/install-packages.sh roots
	Scripts/make-root.sh $* $@

packages-for-building:
	@Scripts/install-packages.sh build
	@Scripts/check-versions.sh

packages-for-tests: packages-for-building
	@Scripts/install-packages.sh test
