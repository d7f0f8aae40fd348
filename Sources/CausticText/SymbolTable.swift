/// The Material icon for each of Apple's names, and for that name with `.fill`.
package let iconsBySymbol: [String: (plain: String, filled: String)] = Dictionary(
    uniqueKeysWithValues: table.split(whereSeparator: \.isWhitespace).map { entry in
        let names = entry.split { $0 == "=" || $0 == "/" }.map(String.init)
        return (names[0], (names[1], names[names.count - 1]))
    })

/// Entries are `symbol=icon`, or `symbol=plain/filled` where the font has both.
private let table = """
    airplane=flight alarm=alarm app=crop_square/square archivebox=archive arrow.2.circlepath=sync
    arrow.backward=arrow_back arrow.clockwise=refresh arrow.counterclockwise=replay arrow.down=arrow_downward
    arrow.down.left=south_west arrow.down.right=south_east arrow.forward=arrow_forward arrow.left=arrow_back
    arrow.left.arrow.right=swap_horiz arrow.right=arrow_forward arrow.triangle.2.circlepath=sync arrow.up=arrow_upward
    arrow.up.backward=north_west arrow.up.forward=north_east arrow.uturn.forward=redo
    arrow.up.arrow.down=swap_vert arrow.up.left=north_west arrow.up.right=north_east arrow.uturn.backward=undo
    arrowshape.turn.up.left=reply arrowshape.turn.up.right=shortcut at=alternate_email backward=fast_rewind
    backward.end=skip_previous bag=shopping_bag battery.100=battery_full bed.double=bed
    bell=notifications_none/notifications bell.badge=notifications_active bell.slash=notifications_off
    bicycle=pedal_bike bolt=bolt book=menu_book bookmark=bookmark_border/bookmark briefcase=work_outline/work
    bubble.left=chat_bubble_outline/chat_bubble bubble.left.and.bubble.right=forum bubble.right=mode_comment
    building.2=apartment building.columns=account_balance bus=directions_bus calendar=calendar_month
    camera=photo_camera car=directions_car cart=shopping_cart chart.bar=bar_chart/leaderboard
    chart.line.downtrend.xyaxis=trending_down chart.line.uptrend.xyaxis=trending_up
    chart.pie=pie_chart_outline/pie_chart checklist=checklist checkmark=check
    checkmark.circle=check_circle_outline/check_circle checkmark.seal=verified checkmark.shield=verified_user
    chevron.backward=arrow_back_ios_new chevron.down=expand_more chevron.forward=arrow_forward_ios
    chevron.left=arrow_back_ios_new chevron.left.forwardslash.chevron.right=code chevron.right=arrow_forward_ios
    chevron.up=expand_less circle=radio_button_unchecked/circle clock=schedule/watch_later cloud=cloud_queue/cloud
    cloud.bolt=thunderstorm cloud.fog=foggy cloud.rain=cloudy_snowing cloud.snow=cloudy_snowing
    cloud.sun=filter_drama/cloud cpu=memory creditcard=credit_card crown=workspace_premium cube=view_in_ar
    cup.and.saucer=local_cafe desktopcomputer=desktop_mac diamond=diamond doc=insert_drive_file
    doc.on.doc=content_copy doc.text=description dollarsign=attach_money drop=water_drop dumbbell=fitness_center
    ellipsis=more_horiz envelope=mail_outline/mail eurosign=euro exclamationmark=priority_high
    exclamationmark.circle=error_outline/error exclamationmark.triangle=warning_amber/warning eye=visibility
    eye.slash=visibility_off face.smiling=sentiment_satisfied_alt/emoji_emotions figure.run=directions_run
    figure.walk=directions_walk film=movie flag=outlined_flag/flag flame=local_fire_department
    folder=folder_open/folder fork.knife=restaurant forward=fast_forward forward.end=skip_next
    gamecontroller=sports_esports gauge=speed gear=settings gearshape=settings gift=card_giftcard globe=language
    globe.americas=public graduationcap=school hammer=hardware hand.raised=front_hand
    hand.thumbsdown=thumb_down_off_alt/thumb_down hand.thumbsup=thumb_up_off_alt/thumb_up hand.wave=waving_hand
    headphones=headphones heart=favorite_border/favorite hexagon=hexagon hourglass=hourglass_empty house=home
    icloud=cloud_queue/cloud infinity=all_inclusive info.circle=info_outline/info iphone=phone_iphone key=vpn_key
    keyboard=keyboard laptopcomputer=laptop_mac leaf=eco lightbulb=lightbulb_outline/lightbulb line.3.horizontal=menu
    line.3.horizontal.decrease=filter_list line.horizontal.3=menu link=link list.bullet=format_list_bulleted
    list.dash=list list.number=format_list_numbered location=near_me lock=lock_outline/lock lock.open=lock_open
    magnifyingglass=search map=map mappin=place mappin.and.ellipse=pin_drop megaphone=campaign
    message=chat_bubble_outline/chat_bubble mic=mic_none/mic mic.slash=mic_off minus=remove moon=dark_mode
    moon.stars=nights_stay multiply=close music.note=music_note music.note.list=queue_music newspaper=newspaper
    nosign=block number=tag paintbrush=brush paintpalette=palette paperclip=attach_file paperplane=send pause=pause
    pawprint=pets pencil=edit percent=percent person=person_outline/person person.2=people_outline/people
    person.3=groups person.badge.plus=person_add person.crop.circle=account_circle phone=call photo=image
    photo.on.rectangle=photo_library pin=push_pin play=play_arrow play.circle=play_circle_outline/play_circle
    play.rectangle=smart_display plus=add power=power_settings_new printer=print puzzlepiece=extension qrcode=qr_code
    questionmark=question_mark questionmark.circle=help_outline/help quote.bubble=comment quote.closing=format_quote
    rectangle=crop_landscape/rectangle repeat=repeat rosette=military_tech scissors=content_cut shield=shield
    shippingbox=inventory_2 shuffle=shuffle slider.horizontal.3=tune snowflake=ac_unit sparkles=auto_awesome
    speaker=volume_mute speaker.slash=volume_off speaker.wave.1=volume_down speaker.wave.2=volume_up
    speaker.wave.3=volume_up square=crop_square/square square.and.arrow.down=save_alt square.and.arrow.up=ios_share
    square.and.pencil=edit_note square.grid.2x2=grid_view square.stack.3d.up=layers star=star_border/star
    quote.opening=format_quote star.leadinghalf.fill=star_half
    star.leadinghalf.filled=star_half stop=stop stopwatch=timer sun.max=light_mode sun.min=brightness_low
    sunrise=wb_twilight sunset=wb_twilight tag=local_offer terminal=terminal text.alignleft=format_align_left
    text.bubble=chat textformat=text_fields thermometer=thermostat ticket=confirmation_number timer=timer tram=tram
    trash=delete_outline/delete tray=inbox triangle=change_history trophy=emoji_events tv=tv umbrella=beach_access
    video=videocam wand.and.stars=auto_fix_high water.waves=waves waveform=graphic_eq wifi=wifi wifi.slash=wifi_off
    wind=air wrench=build wrench.and.screwdriver=handyman xmark=close
    """
