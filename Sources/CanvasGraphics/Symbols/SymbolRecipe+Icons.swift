extension SymbolRecipe {
    /// Symbols that an icon of another name shows. Each entry is a recipe, a colon and the names that it serves.
    ///
    /// Names are without `.fill`, and with left and right for leading, backward, trailing and forward. A name that is
    /// the icon's own, with dots for dashes, needs no entry.
    static let icons: String = """
        plus-lg: plus; dash-lg: minus; x-lg: xmark multiply; check2*1.2: checkmark; exclamation-lg*1.1: exclamationmark
        question-lg*1.1: questionmark; info-lg*1.1: info; three-dots*1.15: ellipsis; three-dots-vertical: ellipsis.vertical
        hash*1.5: number grid; at*1.4: at; percent*1.2: percent; asterisk*0.85: asterisk staroflife; slash-lg: line.diagonal slash
        plus-slash-minus: plusminus plus.forwardslash.minus plus.slash.minus minus.forwardslash.plus minus.slash.plus
        braces: curlybraces ellipsis.curlybraces; paragraph: paragraphsign; quote@180: quote.closing; quote: quote.opening
        code-slash: chevron.left.forwardslash.chevron.right chevron.left.slash.chevron.right applescript
        search: magnifyingglass loupe; zoom-in: plus.magnifyingglass; zoom-out: minus.magnifyingglass
        slash-circle@90: nosign; circle-fill*0.3: dot; circle*0.6: circlebadge; toggles: switch.2; toggle-on: togglepower
        record-circle: smallcircle.circle smallcircle.filled.circle dot.circle; bullseye: target; peace: peacesign
        patch-check: checkmark.seal; patch-exclamation: exclamationmark.seal; patch-question: questionmark.seal
        x-square: clear; gear: gearshape; gear-wide-connected: gear helm; sliders: slider.horizontal.3
        sliders@90: slider.vertical.3; sliders2: slider.horizontal.2.square slider.horizontal.below.rectangle
        sliders2: slider.horizontal.below.square.filled.and.square slider.horizontal.below.square.and.square.filled
        power: power.dotted restart wake sleep powersleep; key@90: key; key: key.horizontal; unlock*1.1: lock.open
        lock*1.1: lock; shield-lock: lock.shield; shield-shaded: shield.checkerboard checkerboard.shield shield.checkered
        fingerprint: touchid; person-bounding-box: faceid person.viewfinder person.and.background.dotted
        qr-code: qrcode; qr-code-scan: qrcode.viewfinder; upc: barcode; upc-scan: barcode.viewfinder scanner
        link-45deg*1.2: link personalhotspot; paperclip@45: paperclip; trash3: trash; archive: archivebox bin
        pencil: pencil applepencil pencil.tip pencil.line pencil.and.outline pencil.and.scribble
        pencil-square: square.and.pencil rectangle.and.pencil.and.ellipsis pencil.and.ellipsis.rectangle
        pen: highlighter; eraser: eraser.line.dashed; brush: paintbrush paintbrush.pointed; palette: paintpalette
        palette2: swatchpalette; eyedropper: eyedropper.full eyedropper.halffull; rulers: ruler pencil.and.ruler
        magic: wand.and.stars wand.and.rays wand.and.sparkles wand.and.stars.inverse wand.and.rays.inverse
        stars: sparkles hands.sparkles hands.and.sparkles; crop: crop.rotate; aspect-ratio: aspectratio
        tools: wrench.and.screwdriver; puzzle: puzzlepiece puzzlepiece.extension; bezier2: lasso
        symmetry-vertical: flip.horizontal arrow.left.and.right.righttriangle.left.righttriangle.right
        symmetry-horizontal: arrow.up.and.down.righttriangle.up.righttriangle.down
        bezier2: point.topleft.down.curvedto.point.bottomright.up point.topleft.down.to.point.bottomright.curvepath
        share: point.3.connected.trianglepath.dotted point.3.filled.connected.trianglepath.dotted
        diagram-3: flowchart app.connected.to.app.below; cursor@m: cursorarrow cursorarrow.click cursorarrow.click.2
        cursor@m: cursorarrow.rays cursor.rays cursorarrow.motionlines pointer.arrow; backspace: delete.left
        backspace-reverse: delete.right; chevron-up*0.8: control

        arrow-repeat: arrow.2.circlepath arrow.triangle.2.circlepath arrow.trianglehead.2.clockwise
        arrow-repeat: arrow.trianglehead.2.clockwise.rotate.90 arrow.triangle.capsulepath
        arrow-repeat@m: arrow.trianglehead.2.counterclockwise arrow.trianglehead.2.counterclockwise.rotate.90
        arrow-clockwise*1.1: arrow.clockwise goforward arrow.trianglehead.clockwise rotate.right
        arrow-counterclockwise*1.1: arrow.counterclockwise gobackward arrow.trianglehead.counterclockwise rotate.left
        arrow-counterclockwise*1.1: arrow.circlepath memories
        repeat: arrow.2.squarepath arrow.rectanglepath; recycle: arrow.3.trianglepath
        arrow-left-right: arrow.left.arrow.right arrow.right.arrow.left arrow.swap arrow.triangle.swap rectangle.2.swap
        arrow-down-up: arrow.up.arrow.down; arrows-move: arrow.up.and.down.and.arrow.left.and.right move.3d
        arrows-angle-expand@m: arrow.up.left.and.arrow.down.right
        arrows-angle-expand: arrow.up.right.and.arrow.down.left arrow.down.left.and.arrow.up.right
        arrows-angle-contract@m: arrow.down.right.and.arrow.up.left
        arrows-fullscreen: arrow.up.left.and.down.right.and.arrow.up.right.and.down.left
        arrows-collapse: rectangle.compress.vertical arrow.down.and.line.horizontal.and.arrow.up
        arrows-expand: rectangle.expand.vertical arrow.up.and.line.horizontal.and.arrow.down
        arrow-return-left: return return.left arrow.turn.down.left; arrow-return-right: return.right arrow.turn.down.right
        arrow-90deg-left: arrow.turn.up.left; arrow-90deg-right: arrow.turn.up.right arrow.triangle.turn.up.right
        arrow-90deg-down: arrow.turn.left.down; arrow-90deg-up: arrow.turn.left.up
        arrow-90deg-down@m: arrow.turn.right.down; arrow-90deg-up@m: arrow.turn.right.up
        reply*1.3: arrowshape.turn.up.left; reply*1.3@m: arrowshape.turn.up.right arrowshape.bounce.right arrowshape.zigzag.right
        reply-all*1.1: arrowshape.turn.up.left.2; shift: arrowshape.up; shift@90: arrowshape.right
        shift@180: arrowshape.down; shift@270: arrowshape.left; caret-up*1.3: arrowtriangle.up
        caret-down*1.3: arrowtriangle.down; caret-left*1.3: arrowtriangle.left; caret-right*1.3: arrowtriangle.right
        chevron-double-left: chevron.left.2; chevron-double-right: chevron.right.2; chevron-double-up: chevron.up.2
        chevron-double-down: chevron.down.2; chevron-expand*1.2: chevron.up.chevron.down
        box-arrow-up: square.and.arrow.up square.and.arrow.up.on.square; box-arrow-up-right: arrow.up.right.app
        box-arrow-in-down: square.and.arrow.down square.and.arrow.down.on.square
        box-arrow-right: rectangle.portrait.and.arrow.right; box-arrow-in-right: iphone.and.arrow.right ipad.and.arrow.right
        upload: tray.and.arrow.up; download: tray.and.arrow.down; inbox: tray tray.full; inboxes: tray.2

        play*1.6: play; pause*1.6: pause; stop*1.4: stop; fast-forward*1.2: forward; rewind*1.2: backward
        skip-end*1.5: forward.end forward.frame playpause; skip-start*1.5: backward.end backward.frame
        skip-forward*1.2: forward.end.alt; skip-backward*1.2: backward.end.alt; eject: mount
        volume-off*1.4: speaker; volume-down*1.4: speaker.wave.1 speaker.1
        volume-up*1.3: speaker.wave.2 speaker.2 speaker.wave.3 speaker.3; volume-mute*1.3: speaker.zzz
        speaker: hifispeaker homepod homepodmini amplifier; boombox: radio; mic: microphone music.mic music.microphone
        music-note-beamed: music.quarternote.3; soundwave*1.3: waveform waveform.path; activity: waveform.path.ecg
        voicemail: recordingtape; disc: opticaldisc opticaldiscdrive; cast: airplayvideo airplay.video
        broadcast-pin: antenna.radiowaves.left.and.right airplayaudio airplay.audio
        broadcast: dot.radiowaves.left.and.right livephoto sensor; wifi@90: wave.3.right radiowaves.right dot.radiowaves.right
        wifi@270: wave.3.left radiowaves.left; wifi@45: dot.radiowaves.up.right; wifi*1.2: wifi; router: wifi.router
        reception-4: cellularbars; pip: pip.enter pip.exit pip.remove pip.swap; camera-video*1.2: video
        camera*1.2: camera camera.rotate camera.on.rectangle; camera-reels: movieclapper; film: film.stack list.and.film
        image: photo photo.artframe pano; images: photo.on.rectangle photo.on.rectangle.angled photo.stack
        card-image: text.below.photo doc.text.image; flower1: camera.macro laurel.left laurel.right allergens
        collection-play: play.rectangle.on.rectangle play.square.stack; controller*1.15: gamecontroller
        joystick: l.joystick r.joystick arcade.stick; dice-5: dice die.face.5; dice-1: die.face.1; dice-2: die.face.2
        dice-3: die.face.3; dice-4: die.face.4; dice-6: die.face.6; mask: theatermasks theatermask.and.paintbrush
        headphones: airpodsmax airpods.max beats.headphones
        earbuds: airpods airpodspro airpods.pro airpods.gen3 earpods beats.earphones beats.studiobuds beats.fit.pro

        file-earmark: doc document; file-earmark-text: doc.text doc.plaintext text.document text.page document.text
        file-earmark-richtext: doc.richtext richtext.page doc.append; file-earmark-zip: doc.zipper zipper.page
        files: doc.on.doc document.on.document; clipboard: doc.on.clipboard document.on.clipboard
        clipboard-data: chart.bar.doc.horizontal chart.bar.horizontal.page; clipboard-pulse: doc.text.below.ecg
        clipboard2-check: list.clipboard list.bullet.clipboard pencil.and.list.clipboard; sticky: note
        card-text: note.text; journal: book.closed; journal-text: text.book.closed character.book.closed a.book.closed menucard
        journal-richtext: magazine; journals: books.vertical; book*1.1: book book.pages; receipt: scroll
        person-vcard: person.text.rectangle lanyardcard; envelope*1.15: envelope mail; collection: mail.stack
        collection: rectangle.stack square.stack; layers: square.2.layers.3d square.2.stack.3d square.2.stack.3d.top
        stack: square.stack.3d.up square.3.layers.3d square.3.stack.3d square.stack.3d.down.right square.3.layers.3d.down.right
        stack: square.3.layers.3d.down.left square.3.layers.3d.top.filled square.stack.3d.right.dottedline
        send: paperplane; chat*1.1: message; chat-left: bubble.left bubble; chat-right: bubble.right
        chat-square: bubble.middle.bottom; chat-square@180: bubble.middle.top; chat-left-text: text.bubble captions.bubble
        chat-left-dots: ellipsis.bubble ellipses.bubble; chat-dots: ellipsis.message; chat-left-quote: quote.bubble
        telephone: phone phone.connection; telephone@135: phone.down; telephone-inbound: phone.arrow.down.left
        telephone-outbound: phone.arrow.up.right; telephone-forward: phone.arrow.right; printer: faxmachine printer.dotmatrix
        calendar3: calendar; calendar-range: calendar.day.timeline.left calendar.day.timeline.right
        clock-history: clock.arrow.circlepath clock.arrow.2.circlepath clock.arrow.trianglehead.counterclockwise.rotate.90
        stopwatch: timer; alarm: deskclock; hourglass-bottom: hourglass.bottomhalf hourglass.bottomhalf.filled
        hourglass-top: hourglass.tophalf hourglass.tophalf.filled; hourglass-split: hourglass

        list*1.25: line.3.horizontal line.horizontal.3 lineweight
        filter*1.25: line.3.horizontal.decrease line.horizontal.3.decrease line.2.horizontal.decrease line.horizontal.2.decrease
        list-ul*1.1: list.bullet list.dash list.triangle; list-ol*1.1: list.number; list-stars: list.star
        list-nested: list.bullet.indent; list-check: checklist checklist.checked; list-task: checklist.unchecked
        card-list: list.bullet.rectangle list.dash.header.rectangle list.bullet.below.rectangle
        file-text: list.bullet.rectangle.portrait; text-left*1.2: text.alignleft text.justifyleft text
        text-center*1.2: text.aligncenter; text-right*1.2: text.alignright text.justifyright
        justify*1.2: text.justify; justify-left*1.2: text.justify.left; justify-right*1.2: text.justify.right
        text-indent-left*1.2: increase.indent text.insert text.append increase.quotelevel
        text-indent-right*1.2: decrease.indent decrease.quotelevel; blockquote-left: text.quote
        body-text: text.redaction text.word.spacing; cursor-text: text.cursor character.cursor.ibeam
        textarea-t: textbox character.textbox; input-cursor: placeholdertext; type-bold*1.3: bold bold.italic.underline
        type-italic*1.3: italic; type-underline*1.3: underline bold.underline; type-strikethrough*1.2: strikethrough
        type*1.2: textformat textformat.alt textformat.size textformat.size.larger textformat.size.smaller
        subscript: textformat.subscript; superscript: textformat.superscript; 123: textformat.123 numbers
        spellcheck: textformat.abc.dottedunderline
        align-start: align.horizontal.left; align-center: align.horizontal.center; align-end: align.horizontal.right
        align-top: align.vertical.top; align-middle: align.vertical.center; align-bottom: align.vertical.bottom
        grid: square.grid.2x2 rectangle.grid.2x2 circle.grid.2x2 square.split.2x2 squareshape.split.2x2 rectangle.split.2x2
        grid-3x3-gap: square.grid.3x3 circle.grid.3x3 square.grid.4x3 circle.hexagongrid circles.hexagongrid circle.grid.hex
        grid-3x2-gap: square.grid.3x2 rectangle.grid.3x2 square.grid.3x1.below.line.grid.1x2
        grid-3x3: squareshape.split.3x3 rectangle.split.3x3 checkerboard.rectangle; table: tablecells
        hdd-stack: rectangle.grid.1x2 square.text.grid.1x2 rectangle.split.1x2 square.split.1x2
        columns-gap: rectangle.3.group rectangle.3.offgrid; layout-three-columns: rectangle.split.3x1
        layout-split: rectangle.split.2x1 square.split.2x1 uiwindow.split.2x1; dpad: circle.grid.cross
        layout-sidebar: sidebar.left sidebar.squares.left; layout-sidebar-reverse: sidebar.right sidebar.squares.right
        window: macwindow menubar.rectangle; window-stack: macwindow.on.rectangle; window-desktop: menubar.dock.rectangle
        window-dock: dock.rectangle rectangle.dock; menu-app: filemenu.and.selection filemenu.and.cursorarrow
        menu-button-wide: contextualmenu.and.cursorarrow; bounding-box: selection.pin.in.out skew perspective
        bar-chart: chart.bar; bar-chart-line: chart.bar.xaxis chart.bar.xaxis.ascending; pie-chart: chart.pie
        graph-up: chart.xyaxis.line chart.dots.scatter chart.line.flattrend.xyaxis
        graph-up-arrow: chart.line.uptrend.xyaxis; graph-down-arrow: chart.line.downtrend.xyaxis

        phone*1.1: iphone iphone.homebutton iphone.gen1 iphone.gen2 iphone.gen3 apps.iphone ipodtouch smartphone candybarphone
        phone-landscape: iphone.landscape iphone.homebutton.landscape apps.iphone.landscape ipodtouch.landscape
        phone-vibrate: iphone.radiowaves.left.and.right iphone.homebutton.radiowaves.left.and.right iphone.gen3.radiowaves.left.and.right
        tablet: ipad ipad.homebutton ipad.gen1 ipad.gen2 apps.ipad; music-player: ipod; phone-flip: flipphone
        tablet-landscape: ipad.landscape ipad.homebutton.landscape apps.ipad.landscape
        laptop*1.2: laptopcomputer macbook macbook.gen1 macbook.gen2; display*1.1: display desktopcomputer
        pc-horizontal: macmini macstudio appletv xserve; pc: macpro.gen1 macpro.gen2 macpro.gen3; tv*1.1: tv tv.inset.filled
        smartwatch: applewatch applewatch.watchface applewatch.side.right; watch: watch.analog
        headset-vr: visionpro vision.pro; mouse2: computermouse magicmouse; hdd: externaldrive internaldrive
        hdd-network: externaldrive.connected.to.line.below; hdd-rack: server.rack; memory: memorychip
        sd-card: sdcard; sim: simcard esim; usb-plug: cable.connector; usb-drive: mediastick; plug: powerplug
        outlet: poweroutlet.type.b; webcam: web.camera; projector: videoprojector; keyboard*1.2: keyboard
        battery-charging*1.3: battery.100.bolt battery.100percent.bolt bolt.batteryblock minus.plus.batteryblock
        apple: applelogo apple.logo; terminal: apple.terminal; playstation: logo.playstation playstation.logo
        xbox: logo.xbox xbox.logo; browser-safari: safari; globe2: network; cloud*1.15: icloud cloud
        cloud-download: icloud.and.arrow.down; cloud-upload: icloud.and.arrow.up; app*1.1: app appclip
        box: cube cube.transparent arkit scale.3d rotate.3d view.3d; box-seam: shippingbox cube.box
        database: cylinder.split.1x2; speedometer: gauge barometer gauge.medium gauge.low gauge.high gauge.with.needle
        speedometer: gauge.with.dots.needle.33percent gauge.with.dots.needle.50percent gauge.with.dots.needle.67percent
        speedometer2: dial dial.min dial.max dial.low dial.medium dial.high gauge.with.dots.needle.bottom.50percent

        person*1.25: person person.crop; people*1.2: person.2 person.2.crop shareplay; person-circle: person.crop.circle
        person-square: person.crop.square person.crop.artframe; person-video: person.crop.rectangle
        person-rolodex: person.crop.rectangle.stack rectangle.stack.person.crop person.2.crop.square.stack
        person-workspace: studentdesk; universal-access-circle: accessibility; hand-thumbs-up: hand.thumbsup
        hand-thumbs-down: hand.thumbsdown; hand-index: hand.point.up hand.point.up.braille
        hand-index-thumb@-30: hand.point.up.left hand.tap hand.draw; hand-index@90: hand.point.right
        hand-index@180: hand.point.down; hand-index@270: hand.point.left; emoji-smile: face.smiling smiley face.dashed
        eye*1.2: eye eyes; ear: hearingdevice.ear hearingaid.ear; heart-pulse: bolt.heart heart.text.square heart.text.clipboard
        bandaid: bandage; capsule: pill; capsule-pill: pills; prescription2: cross.vial; virus: microbe
        star-half: star.lefthalf star.lefthalf.filled; award: rosette medal; mortarboard: graduationcap
        flag: flag.checkered flag.2.crossed flag.checkered.2.crossed; pin-angle@-45: pin; tag@m: tag

        cursor: location; cursor@-45: location.north location.north.line; geo*1.1: mappin.and.ellipse
        signpost: signpost.right; signpost@m: signpost.left; signpost-2: signpost.right.and.left
        globe-americas: globe.desk; house-door*1.1: house homekit; buildings: building.2 building.2.crop
        bank: building.columns; shop: storefront; door-closed: door.left.hand.closed door.right.hand.closed
        door-open: door.left.hand.open door.right.hand.open; lamp: lamp.table lamp.desk lamp.floor
        lightbulb: lightbulb.max lightbulb.min lightbulb.led; fan: fanblades fan.desk fan.floor
        airplane@90: airplane; airplane@60: airplane.departure; airplane@120: airplane.arrival
        car-front*1.1: car car.side car.rear; ev-front: bolt.car; ev-station: ev.charger; fuel-pump: fuelpump
        bus-front: bus bus.doubledecker; train-lightrail-front: tram lightrail cablecar tram.tunnel
        train-front: train.side.front.car train.side.middle.car train.side.rear.car; truck: box.truck truck.box
        bicycle*1.25: bicycle figure.outdoor.cycle figure.indoor.cycle; p-square: parkingsign.square
        cone-striped: cone; life-preserver: lifepreserver; cart3: cart; credit-card*1.15: creditcard creditcard.and.123
        cash*1.15: banknote; wallet2: wallet.pass wallet.bifold; briefcase: case suitcase latch.2.case suitcase.cart
        gift: giftcard app.gift; postcard: greetingcard; ticket-perforated: ticket; balloon: party.popper balloon.2
        cup-hot: cup.and.saucer cup.and.heat.waves; cup: mug; cup-straw: takeoutbag.and.cup.and.straw
        egg-fried: frying.pan; dribbble: basketball volleyball soccerball baseball tennisball

        sun: sun.max; brightness-low*1.1: sun.min; brightness-alt-high: sun.and.horizon sun.horizon light.max sun.haze sun.dust
        brightness-alt-low: light.min; moon-stars: moon.zzz; circle-half: moonphase.last.quarter
        circle-half@m: moonphase.first.quarter; cloud-lightning: cloud.bolt cloud.sun.bolt cloud.moon.bolt
        cloud-lightning-rain: cloud.bolt.rain; cloud-rain-heavy: cloud.heavyrain; clouds: smoke
        cloud-drizzle: cloud.sun.rain cloud.moon.rain; cloud-haze2: aqi.low aqi.medium aqi.high
        snow: snowflake; wind: wind.snow; tropical-storm: tropicalstorm; moisture: humidity; water: water.waves
        thermometer-half: thermometer thermometer.medium thermometer.variable; thermometer-snow: thermometer.snowflake
        droplet: drop drop.degreesign; droplet-half: drop.halffull; lightning-charge: bolt; lightning-charge@90: bolt.horizontal
        bug: ant ladybug; image-alt: mountain.2; brightness-high: rays slowmo timelapse burst progress.indicator

        '$: dollarsign; '€: eurosign; '£: sterlingsign; '¥: yensign chineseyuanrenminbisign; '¢: centsign; '₿: bitcoinsign
        '₹: indianrupeesign; '₨: rupeesign; '₽: rublesign; '₩: wonsign; '₺: turkishlirasign; '₤: lirasign; '₴: hryvniasign
        '₪: shekelsign sheqelsign; '฿: bahtsign; '₫: dongsign; '₦: nairasign; '₱: pesosign; '₣: francsign; 'ƒ: florinsign f.cursive
        '₸: tengesign; '₮: tugriksign; '₭: kipsign; '₲: guaranisign; '₵: cedisign; '₡: coloncurrencysign; 'R$: brazilianrealsign
        'P: parkingsign; 'A: character; 'Abc: abc textformat.abc textformat.characters; 'ƒ(x): function; 'fx: fx; 'fn: fn
        '∑: sum; '√x: x.squareroot; 'π: pi; '( ): parentheses; 'zZ: zzz; '!!: exclamationmark.2; '!!!: exclamationmark.3
        '2D: view.2d; '4K: 4k; '№: numbersign

        =arrow.clockwise.badge.plus: goforward.plus; =arrow.counterclockwise.badge.minus: gobackward.minus
        =doc.text.badge.magnifyingglass: doc.text.magnifyingglass text.page.badge.magnifyingglass
        =text.badge.magnifyingglass: text.magnifyingglass; =sparkle.magnifyingglass: sparkles.magnifyingglass
        =envelope.badge.magnifyingglass: mail.and.text.magnifyingglass
        =rectangle.badge.magnifyingglass: rectangle.and.text.magnifyingglass
        =wifi.badge.exclamationmark: wifi.exclamationmark; =person.badge.checkmark: person.checkmark
        =person.badge.xmark: person.xmark; =person.badge.questionmark: person.questionmark
        =person.badge.wave.3.right: person.wave.2; =person.2.badge.wave.3.right: person.2.wave.2
        =speaker.badge.plus: speaker.plus; =speaker.badge.minus: speaker.minus; =archivebox.badge.xmark: xmark.bin bin.xmark
        =archivebox.badge.arrow.up: arrow.up.bin; =trash.badge.arrow.up: arrow.up.trash
        =arrow.counterclockwise.badge.exclamationmark: exclamationmark.arrow.circlepath
        =arrow.2.circlepath.badge.exclamationmark: exclamationmark.arrow.triangle.2.circlepath
        =leaf.badge.arrow.2.circlepath: leaf.arrow.circlepath leaf.arrow.triangle.circlepath
        =camera.badge.arrow.2.circlepath: arrow.triangle.2.circlepath.camera; =lock.badge.arrow.clockwise: lock.rotation
        =rectangle.stack.badge.sparkles: sparkles.rectangle.stack; =square.on.square.badge.plus: plus.square.on.square
        =rectangle.on.rectangle.badge.plus: plus.rectangle.on.rectangle; =folder.badge.plus: plus.rectangle.on.folder
        =rectangle.on.rectangle: rectangle.on.rectangle.angled; =circle.inset.filled: largecircle.circle inset.filled.circle
        =square: squareshape; =dot.square: dot.squareshape; =music.note.house: music.house; =music.note.tv: tv.music.note
        =circle.dashed: circle.dotted; =questionmark.doc: doc.questionmark; =lock.open.badge.arrow.clockwise: lock.rotation.open
        =bubble.left.on.bubble.right: bubble.left.and.bubble.right bubble.left.and.text.bubble.right
        =bubble.left.on.exclamationmark.bubble: bubble.left.and.exclamationmark.bubble.right
        =wave.3.right.badge.plus: badge.plus.radiowaves.right; =bell.badge.wave.3.right: bell.and.waves.left.and.right
        =location.badge.magnifyingglass: location.magnifyingglass
        =gearshape.on.gearshape: gearshape.2; =display.on.display: display.2; =car.on.car: car.2
        =hifispeaker.on.hifispeaker: hifispeaker.2 homepod.2; =simcard.on.simcard: simcard.2; =circle.on.circle: circlebadge.2
        =hand.raised.on.hand.raised: hands.clap; =play.circle: livephoto.play; =phone.bubble: phone.bubble.left
        =video.bubble: video.bubble.left; =person.2.on.person: person.3 person.3.sequence
        =figure.stand.and.figure.stand: figure.2 figure.2.arms.open figure.stand.line.dotted.figure.stand figure.2.and.child.holdinghands
        """
}
