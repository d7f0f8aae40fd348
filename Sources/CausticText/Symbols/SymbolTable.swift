/// The Material icon for each of Apple's names, and for that name with `.fill`.
package let iconsBySymbol: [String: (plain: String, filled: String)] = Dictionary(
    uniqueKeysWithValues: table.split(whereSeparator: \.isWhitespace).map { entry in
        let names = entry.split { $0 == "=" || $0 == "/" }.map(String.init)
        return (names[0], (names[1], names[names.count - 1]))
    })

/// Entries are `symbol=icon`, or `symbol=plain/filled` where the font has both.
private let table = """
    airplane=flight airplayvideo=airplay alarm=alarm app=crop_square/square applewatch=watch archivebox=archive
    arrow.2.circlepath=sync arrow.2.squarepath=repeat arrow.backward=arrow_back arrow.clockwise=refresh
    arrow.counterclockwise=replay arrow.down=arrow_downward arrow.down.left=south_west arrow.down.right=south_east
    arrow.forward=arrow_forward arrow.left=arrow_back arrow.left.and.right=sync_alt arrow.left.arrow.right=swap_horiz
    arrow.right=arrow_forward arrow.right.arrow.left=swap_horiz arrow.triangle.2.circlepath=sync arrow.up=arrow_upward
    arrow.up.and.down=height arrow.up.arrow.down=swap_vert arrow.up.backward=north_west arrow.up.forward=north_east
    arrow.up.left=north_west arrow.up.right=north_east arrow.uturn.backward=undo arrow.uturn.forward=redo
    arrowshape.turn.up.left=reply arrowshape.turn.up.right=shortcut at=alternate_email backward=fast_rewind
    backward.end=skip_previous bag=shopping_bag bandage=healing battery.100=battery_full bed.double=bed
    bell=notifications_none/notifications bell.badge=notifications_active bell.slash=notifications_off
    bicycle=pedal_bike bitcoinsign=currency_bitcoin bolt=bolt bolt.slash=flash_off book=menu_book book.closed=book
    bookmark=bookmark_border/bookmark books.vertical=library_books brain=psychology brain.head.profile=psychology
    briefcase=work_outline/work bubble=chat_bubble_outline/chat_bubble bubble.left=chat_bubble_outline/chat_bubble
    bubble.left.and.bubble.right=forum bubble.right=mode_comment building.2=apartment building.columns=account_balance
    bus=directions_bus calendar=calendar_month calendar.badge.plus=edit_calendar camera=photo_camera car=directions_car
    cart=shopping_cart chart.bar=bar_chart/leaderboard chart.line.downtrend.xyaxis=trending_down
    chart.line.uptrend.xyaxis=trending_up chart.pie=pie_chart_outline/pie_chart checklist=checklist checkmark=check
    checkmark.circle=check_circle_outline/check_circle checkmark.seal=verified checkmark.shield=verified_user
    chevron.backward=arrow_back_ios_new chevron.down=expand_more chevron.forward=arrow_forward_ios
    chevron.left=arrow_back_ios_new chevron.left.2=keyboard_double_arrow_left
    chevron.left.forwardslash.chevron.right=code chevron.right=arrow_forward_ios
    chevron.right.2=keyboard_double_arrow_right chevron.up=expand_less circle=radio_button_unchecked/circle
    clock=schedule/watch_later cloud=cloud_queue/cloud cloud.bolt=thunderstorm cloud.fog=foggy cloud.rain=cloudy_snowing
    cloud.snow=cloudy_snowing cloud.sun=filter_drama/cloud cpu=memory creditcard=credit_card crown=workspace_premium
    cube=view_in_ar cube.box=inventory_2 cup.and.saucer=local_cafe desktopcomputer=desktop_mac diamond=diamond
    doc=insert_drive_file doc.on.doc=content_copy doc.richtext=article doc.text=description dollarsign=attach_money
    dot.radiowaves.left.and.right=sensors drop=water_drop dumbbell=fitness_center ear=hearing ellipsis=more_horiz
    envelope=mail_outline/mail envelope.badge=mark_email_unread envelope.open=drafts eraser=auto_fix_normal
    eurosign=euro exclamationmark=priority_high exclamationmark.bubble=feedback
    exclamationmark.circle=error_outline/error exclamationmark.triangle=warning_amber/warning eye=visibility
    eye.slash=visibility_off eyedropper=colorize eyedropper.halffull=colorize
    face.smiling=sentiment_satisfied_alt/emoji_emotions figure.run=directions_run figure.walk=directions_walk film=movie
    flag=outlined_flag/flag flame=local_fire_department folder=folder_open/folder folder.badge.plus=create_new_folder
    fork.knife=restaurant forward=fast_forward forward.end=skip_next function=functions gamecontroller=sports_esports
    gauge=speed gear=settings gearshape=settings gift=card_giftcard globe=language globe.americas=public
    globe.europe.africa=public graduationcap=school hammer=hardware hand.raised=front_hand
    hand.thumbsdown=thumb_down_off_alt/thumb_down hand.thumbsup=thumb_up_off_alt/thumb_up hand.wave=waving_hand
    headphones=headphones heart=favorite_border/favorite hexagon=hexagon hourglass=hourglass_empty house=home
    icloud=cloud_queue/cloud icloud.and.arrow.down=cloud_download icloud.and.arrow.up=cloud_upload
    infinity=all_inclusive info=info_outline/info info.circle=info_outline/info iphone=phone_iphone key=vpn_key
    keyboard=keyboard laptopcomputer=laptop_mac leaf=eco lightbulb=lightbulb_outline/lightbulb line.3.horizontal=menu
    line.3.horizontal.decrease=filter_list line.horizontal.3=menu line.horizontal.3.decrease=filter_list link=link
    list.bullet=format_list_bulleted list.clipboard=assignment list.dash=list list.number=format_list_numbered
    location=near_me lock=lock_outline/lock lock.open=lock_open lock.shield=security magnifyingglass=search map=map
    mappin=place mappin.and.ellipse=pin_drop megaphone=campaign message=chat_bubble_outline/chat_bubble mic=mic_none/mic
    mic.slash=mic_off microphone=mic_none/mic minus=remove moon=dark_mode moon.stars=nights_stay moon.zzz=bedtime
    mountain.2=landscape movieclapper=movie multiply=close music.note=music_note music.note.list=queue_music network=hub
    newspaper=newspaper nosign=block note.text=sticky_note_2 number=tag paintbrush=brush paintbrush.pointed=brush
    paintpalette=palette paperclip=attach_file paperplane=send pause=pause pawprint=pets pencil=edit pentagon=pentagon
    percent=percent person=person_outline/person person.2=people_outline/people person.3=groups
    person.badge.plus=person_add person.crop.circle=account_circle person.slash=person_off phone=call
    phone.down=call_end photo=image photo.badge.plus=add_photo_alternate photo.on.rectangle=photo_library
    photo.on.rectangle.angled=photo_library pin=push_pin play=play_arrow play.circle=play_circle_outline/play_circle
    play.rectangle=smart_display plus=add power=power_settings_new printer=print puzzlepiece=extension qrcode=qr_code
    qrcode.viewfinder=qr_code_scanner questionmark=question_mark questionmark.circle=help_outline/help
    quote.bubble=comment quote.closing=format_quote quote.opening=format_quote rectangle=crop_landscape/rectangle
    repeat=repeat rosette=military_tech safari=explore scissors=content_cut scribble=gesture scribble.variable=gesture
    server.rack=dns shield=shield shippingbox=inventory_2 shuffle=shuffle sidebar.left=vertical_split
    slider.horizontal.3=tune smiley=sentiment_satisfied_alt/emoji_emotions snow=ac_unit snowflake=ac_unit
    sparkles=auto_awesome speaker=volume_mute speaker.slash=volume_off speaker.wave.1=volume_down
    speaker.wave.2=volume_up speaker.wave.3=volume_up square=crop_square/square square.and.arrow.down=save_alt
    square.and.arrow.up=ios_share square.and.pencil=edit_note square.grid.2x2=grid_view square.stack=filter_none
    square.stack.3d.up=layers star=star_border/star star.leadinghalf.fill=star_half star.leadinghalf.filled=star_half
    sterlingsign=currency_pound stethoscope=medical_services stop=stop stopwatch=timer
    suit.heart=favorite_border/favorite sun.max=light_mode sun.min=brightness_low sunrise=wb_twilight sunset=wb_twilight
    tag=local_offer target=track_changes terminal=terminal text.alignleft=format_align_left text.bubble=chat
    textformat=text_fields thermometer=thermostat ticket=confirmation_number timer=timer touchid=fingerprint tram=tram
    trash=delete_outline/delete tray=inbox tree=park triangle=change_history trophy=emoji_events tv=tv
    umbrella=beach_access video=videocam viewfinder=crop_free wand.and.stars=auto_fix_high water.waves=waves
    waveform=graphic_eq wifi=wifi wifi.slash=wifi_off wind=air wrench=build wrench.and.screwdriver=handyman xmark=close
    yensign=currency_yen
    """
